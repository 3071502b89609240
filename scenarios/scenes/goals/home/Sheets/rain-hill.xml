<?xml version="1.0" encoding="UTF-8"?>
<gnm:Workbook xmlns:gnm="http://www.gnumeric.org/v10.dtd">
  <gnm:SheetNameIndex>
    <gnm:SheetName>Rain</gnm:SheetName>
  </gnm:SheetNameIndex>
  <gnm:Sheets>
    <gnm:Sheet>
      <gnm:Name>Rain</gnm:Name>
      <gnm:Styles>
        <gnm:StyleRegion startCol="0" startRow="0" endCol="2" endRow="0">
          <gnm:Style><gnm:Font Unit="10" Bold="1">Sans</gnm:Font></gnm:Style>
        </gnm:StyleRegion>
      </gnm:Styles>
      <gnm:Cols DefaultSizePts="105"/>
      <gnm:Rows DefaultSizePts="18"/>
      <gnm:Cells>
        <gnm:Cell Row="0" Col="0" ValueType="60">Month</gnm:Cell>
        <gnm:Cell Row="0" Col="1" ValueType="60">Rain (mm)</gnm:Cell>
        <gnm:Cell Row="0" Col="2" ValueType="60">Wet days</gnm:Cell>
        <gnm:Cell Row="1" Col="0" ValueType="60">January</gnm:Cell>
        <gnm:Cell Row="1" Col="1" ValueType="40">112</gnm:Cell>
        <gnm:Cell Row="1" Col="2" ValueType="40">17</gnm:Cell>
        <gnm:Cell Row="2" Col="0" ValueType="60">February</gnm:Cell>
        <gnm:Cell Row="2" Col="1" ValueType="40">87</gnm:Cell>
        <gnm:Cell Row="2" Col="2" ValueType="40">14</gnm:Cell>
        <gnm:Cell Row="3" Col="0" ValueType="60">March</gnm:Cell>
        <gnm:Cell Row="3" Col="1" ValueType="40">74</gnm:Cell>
        <gnm:Cell Row="3" Col="2" ValueType="40">12</gnm:Cell>
        <gnm:Cell Row="4" Col="0" ValueType="60">April</gnm:Cell>
        <gnm:Cell Row="4" Col="1" ValueType="40">58</gnm:Cell>
        <gnm:Cell Row="4" Col="2" ValueType="40">11</gnm:Cell>
        <gnm:Cell Row="5" Col="0" ValueType="60">May</gnm:Cell>
        <gnm:Cell Row="5" Col="1" ValueType="40">63</gnm:Cell>
        <gnm:Cell Row="5" Col="2" ValueType="40">10</gnm:Cell>
        <gnm:Cell Row="6" Col="0" ValueType="60">June</gnm:Cell>
        <gnm:Cell Row="6" Col="1" ValueType="40">49</gnm:Cell>
        <gnm:Cell Row="6" Col="2" ValueType="40">8</gnm:Cell>
      </gnm:Cells>
    </gnm:Sheet>
  </gnm:Sheets>
</gnm:Workbook>
