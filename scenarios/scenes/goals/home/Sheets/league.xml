<?xml version="1.0" encoding="UTF-8"?>
<gnm:Workbook xmlns:gnm="http://www.gnumeric.org/v10.dtd">
  <gnm:SheetNameIndex>
    <gnm:SheetName>League</gnm:SheetName>
  </gnm:SheetNameIndex>
  <gnm:Sheets>
    <gnm:Sheet>
      <gnm:Name>League</gnm:Name>
      <gnm:Styles>
        <gnm:StyleRegion startCol="0" startRow="0" endCol="2" endRow="0">
          <gnm:Style><gnm:Font Unit="10" Bold="1">Sans</gnm:Font></gnm:Style>
        </gnm:StyleRegion>
      </gnm:Styles>
      <gnm:Cols DefaultSizePts="105"/>
      <gnm:Rows DefaultSizePts="18"/>
      <gnm:Cells>
        <gnm:Cell Row="0" Col="0" ValueType="60">Team</gnm:Cell>
        <gnm:Cell Row="0" Col="1" ValueType="60">Points</gnm:Cell>
        <gnm:Cell Row="0" Col="2" ValueType="60">Goals</gnm:Cell>
        <gnm:Cell Row="1" Col="0" ValueType="60">Otters</gnm:Cell>
        <gnm:Cell Row="1" Col="1" ValueType="40">14</gnm:Cell>
        <gnm:Cell Row="1" Col="2" ValueType="40">19</gnm:Cell>
        <gnm:Cell Row="2" Col="0" ValueType="60">Badgers</gnm:Cell>
        <gnm:Cell Row="2" Col="1" ValueType="40">21</gnm:Cell>
        <gnm:Cell Row="2" Col="2" ValueType="40">25</gnm:Cell>
        <gnm:Cell Row="3" Col="0" ValueType="60">Herons</gnm:Cell>
        <gnm:Cell Row="3" Col="1" ValueType="40">14</gnm:Cell>
        <gnm:Cell Row="3" Col="2" ValueType="40">27</gnm:Cell>
        <gnm:Cell Row="4" Col="0" ValueType="60">Foxes</gnm:Cell>
        <gnm:Cell Row="4" Col="1" ValueType="40">9</gnm:Cell>
        <gnm:Cell Row="4" Col="2" ValueType="40">12</gnm:Cell>
        <gnm:Cell Row="5" Col="0" ValueType="60">Wrens</gnm:Cell>
        <gnm:Cell Row="5" Col="1" ValueType="40">21</gnm:Cell>
        <gnm:Cell Row="5" Col="2" ValueType="40">31</gnm:Cell>
        <gnm:Cell Row="6" Col="0" ValueType="60">Stoats</gnm:Cell>
        <gnm:Cell Row="6" Col="1" ValueType="40">17</gnm:Cell>
        <gnm:Cell Row="6" Col="2" ValueType="40">16</gnm:Cell>
        <gnm:Cell Row="7" Col="0" ValueType="60">Adders</gnm:Cell>
        <gnm:Cell Row="7" Col="1" ValueType="40">14</gnm:Cell>
        <gnm:Cell Row="7" Col="2" ValueType="40">22</gnm:Cell>
      </gnm:Cells>
    </gnm:Sheet>
  </gnm:Sheets>
</gnm:Workbook>
