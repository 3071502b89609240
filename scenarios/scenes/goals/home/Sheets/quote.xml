<?xml version="1.0" encoding="UTF-8"?>
<gnm:Workbook xmlns:gnm="http://www.gnumeric.org/v10.dtd">
  <gnm:SheetNameIndex>
    <gnm:SheetName>Quote</gnm:SheetName>
  </gnm:SheetNameIndex>
  <gnm:Sheets>
    <gnm:Sheet>
      <gnm:Name>Quote</gnm:Name>
      <gnm:Styles>
        <gnm:StyleRegion startCol="0" startRow="0" endCol="2" endRow="0">
          <gnm:Style><gnm:Font Unit="10" Bold="1">Sans</gnm:Font></gnm:Style>
        </gnm:StyleRegion>
      </gnm:Styles>
      <gnm:Cols DefaultSizePts="105"/>
      <gnm:Rows DefaultSizePts="18"/>
      <gnm:Cells>
        <gnm:Cell Row="0" Col="0" ValueType="60">Item</gnm:Cell>
        <gnm:Cell Row="0" Col="1" ValueType="60">Quantity</gnm:Cell>
        <gnm:Cell Row="0" Col="2" ValueType="60">Price</gnm:Cell>
        <gnm:Cell Row="1" Col="0" ValueType="60">Bucket, 10 l</gnm:Cell>
        <gnm:Cell Row="1" Col="1" ValueType="40">4</gnm:Cell>
        <gnm:Cell Row="2" Col="0" ValueType="60">Broom, soft</gnm:Cell>
        <gnm:Cell Row="2" Col="1" ValueType="40">2</gnm:Cell>
        <gnm:Cell Row="3" Col="0" ValueType="60">Seed tray</gnm:Cell>
        <gnm:Cell Row="3" Col="1" ValueType="40">20</gnm:Cell>
        <gnm:Cell Row="4" Col="0" ValueType="60">Twine, jute</gnm:Cell>
        <gnm:Cell Row="4" Col="1" ValueType="40">6</gnm:Cell>
        <gnm:Cell Row="5" Col="0" ValueType="60">Watering can, 9 l</gnm:Cell>
        <gnm:Cell Row="5" Col="1" ValueType="40">3</gnm:Cell>
      </gnm:Cells>
    </gnm:Sheet>
  </gnm:Sheets>
</gnm:Workbook>
