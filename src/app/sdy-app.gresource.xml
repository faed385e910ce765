<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/soduckyou">
    <file>style.css</file>
    <file>editor/sdy-checks-card.ui</file>
    <file>editor/sdy-details-card.ui</file>
    <file>editor/sdy-editor-view.ui</file>
    <file>editor/sdy-toolbox.ui</file>
    <file>editor/sdy-verdict-card.ui</file>
    <file>home/sdy-home.ui</file>
    <file>home/sdy-level-card.ui</file>
    <file>home/sdy-library-page.ui</file>
    <file>home/sdy-search-box.ui</file>
    <file>home/sdy-section.ui</file>
    <file>play/sdy-hint-card.ui</file>
    <file>play/sdy-play-view.ui</file>
    <file>play/sdy-win-card.ui</file>
    <file>sdy-menus.ui</file>
  </gresource>
  <gresource prefix="/soduckyou/icons/scalable/actions">
    <file alias="sdy-brush-symbolic.svg">icons/sdy-brush-symbolic.svg</file>
    <file alias="sdy-duck-symbolic.svg">icons/sdy-duck-symbolic.svg</file>
    <file alias="sdy-eraser-symbolic.svg">icons/sdy-eraser-symbolic.svg</file>
    <file alias="sdy-fill-symbolic.svg">icons/sdy-fill-symbolic.svg</file>
    <file alias="sdy-picker-symbolic.svg">icons/sdy-picker-symbolic.svg</file>
  </gresource>
</gresources>
