<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/levels">
    <file>first-swim.json</file>
  </gresource>
</gresources>
