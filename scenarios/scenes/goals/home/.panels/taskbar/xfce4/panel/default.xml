<?xml version="1.0" encoding="UTF-8"?>
<channel name="xfce4-panel" version="1.0">
  <property name="configver" type="int" value="2"/>
  <property name="force-all-internal" type="bool" value="true"/>
  <property name="panels" type="array">
    <value type="int" value="1"/>
    <property name="panel-1" type="empty">
      <property name="position" type="string" value="p=8;x=0;y=0"/>
      <property name="position-locked" type="bool" value="true"/>
      <property name="size" type="uint" value="38"/>
      <property name="icon-size" type="uint" value="0"/>
      <property name="length" type="uint" value="100"/>
      <property name="mode" type="uint" value="0"/>
      <property name="plugin-ids" type="array">
        <value type="int" value="21"/>
        <value type="int" value="11"/>
        <value type="int" value="13"/>
        <value type="int" value="12"/>
        <value type="int" value="25"/>
        <value type="int" value="26"/>
        <value type="int" value="27"/>
      </property>
    </property>
  </property>
  <property name="plugins" type="empty">
    <property name="plugin-21" type="string" value="applicationsmenu">
      <property name="button-title" type="string" value="Start"/>
    </property>
    <property name="plugin-11" type="string" value="launcher">
      <property name="items" type="array">
        <value type="string" value="web.desktop"/>
      </property>
    </property>
    <property name="plugin-13" type="string" value="launcher">
      <property name="items" type="array">
        <value type="string" value="files.desktop"/>
      </property>
    </property>
    <property name="plugin-12" type="string" value="launcher">
      <property name="items" type="array">
        <value type="string" value="terminal.desktop"/>
      </property>
    </property>
    <property name="plugin-25" type="string" value="tasklist">
      <property name="show-handle" type="bool" value="false"/>
      <property name="grouping" type="bool" value="false"/>
    </property>
    <property name="plugin-26" type="string" value="separator">
      <property name="expand" type="bool" value="true"/>
      <property name="style" type="uint" value="0"/>
    </property>
    <property name="plugin-27" type="string" value="showdesktop"/>
  </property>
</channel>
