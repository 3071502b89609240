<?xml version="1.0" encoding="UTF-8"?>
<inkscape version="1">
  <group id="options">
    <group id="boot" enabled="0"/>
    <group id="savewindowgeometry" value="0"/>
    <group id="defaultwindowsize" value="0"/>
    <group id="autosave" enable="0"/>
  </group>
  <group id="theme" iconTheme="hicolor" symbolicIcons="0"/>
</inkscape>
