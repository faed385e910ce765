<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/levels">
    <file>first-swim.json</file>
    <file>lessons.json</file>
    <file>shallows.json</file>
    <file>lily-pads.json</file>
    <file>reed-beds.json</file>
    <file>mill-stream.json</file>
    <file>open-water.json</file>
    <file>deep-end.json</file>
    <file>fine-pairs.json</file>
    <file>flyway.json</file>
    <file>ducks-in-a-row.json</file>
    <file>picture-book.json</file>
    <file>reflections.json</file>
    <file>days-one-duck.json</file>
    <file>days-two-ducks.json</file>
  </gresource>
</gresources>
