<?xml version="1.0" encoding="UTF-8"?>
<gnm:Workbook xmlns:gnm="http://www.gnumeric.org/v10.dtd">
  <gnm:SheetNameIndex>
    <gnm:SheetName>Order</gnm:SheetName>
  </gnm:SheetNameIndex>
  <gnm:Sheets>
    <gnm:Sheet>
      <gnm:Name>Order</gnm:Name>
      <gnm:Styles>
        <gnm:StyleRegion startCol="0" startRow="0" endCol="3" endRow="0">
          <gnm:Style><gnm:Font Unit="10" Bold="1">Sans</gnm:Font></gnm:Style>
        </gnm:StyleRegion>
      </gnm:Styles>
      <gnm:Cols DefaultSizePts="105"/>
      <gnm:Rows DefaultSizePts="18"/>
      <gnm:Cells>
        <gnm:Cell Row="0" Col="0" ValueType="60">Item</gnm:Cell>
        <gnm:Cell Row="0" Col="1" ValueType="60">Quantity</gnm:Cell>
        <gnm:Cell Row="0" Col="2" ValueType="60">Price</gnm:Cell>
        <gnm:Cell Row="0" Col="3" ValueType="60">Cost</gnm:Cell>
        <gnm:Cell Row="1" Col="0" ValueType="60">Flour</gnm:Cell>
        <gnm:Cell Row="1" Col="1" ValueType="40">12</gnm:Cell>
        <gnm:Cell Row="1" Col="2" ValueType="40">1.25</gnm:Cell>
        <gnm:Cell Row="2" Col="0" ValueType="60">Butter</gnm:Cell>
        <gnm:Cell Row="2" Col="1" ValueType="40">7</gnm:Cell>
        <gnm:Cell Row="2" Col="2" ValueType="40">2.75</gnm:Cell>
        <gnm:Cell Row="3" Col="0" ValueType="60">Eggs</gnm:Cell>
        <gnm:Cell Row="3" Col="1" ValueType="40">30</gnm:Cell>
        <gnm:Cell Row="3" Col="2" ValueType="40">0.25</gnm:Cell>
        <gnm:Cell Row="4" Col="0" ValueType="60">Sugar</gnm:Cell>
        <gnm:Cell Row="4" Col="1" ValueType="40">5</gnm:Cell>
        <gnm:Cell Row="4" Col="2" ValueType="40">1.5</gnm:Cell>
        <gnm:Cell Row="5" Col="0" ValueType="60">Almonds</gnm:Cell>
        <gnm:Cell Row="5" Col="1" ValueType="40">3</gnm:Cell>
        <gnm:Cell Row="5" Col="2" ValueType="40">6.5</gnm:Cell>
        <gnm:Cell Row="6" Col="0" ValueType="60">Lemons</gnm:Cell>
        <gnm:Cell Row="6" Col="1" ValueType="40">18</gnm:Cell>
        <gnm:Cell Row="6" Col="2" ValueType="40">0.5</gnm:Cell>
        <gnm:Cell Row="7" Col="0" ValueType="60">Total</gnm:Cell>
      </gnm:Cells>
    </gnm:Sheet>
  </gnm:Sheets>
</gnm:Workbook>
