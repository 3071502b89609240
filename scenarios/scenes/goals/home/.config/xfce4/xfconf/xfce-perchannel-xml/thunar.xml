<?xml version="1.0" encoding="UTF-8"?>
<channel name="thunar" version="1.0">
  <property name="last-statusbar-visible" type="bool" value="false"/>
  <property name="last-location-bar" type="string" value="ThunarLocationButtons"/>
</channel>
