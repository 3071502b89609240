<?xml version="1.0" encoding="UTF-8"?>
<gnm:Workbook xmlns:gnm="http://www.gnumeric.org/v10.dtd">
  <gnm:SheetNameIndex>
    <gnm:SheetName>Sheet1</gnm:SheetName>
    <gnm:SheetName>Sheet2</gnm:SheetName>
    <gnm:SheetName>Sheet3</gnm:SheetName>
  </gnm:SheetNameIndex>
  <gnm:Sheets>
    <gnm:Sheet>
      <gnm:Name>Sheet1</gnm:Name>
      <gnm:Styles>
        <gnm:StyleRegion startCol="0" startRow="0" endCol="1" endRow="0">
          <gnm:Style><gnm:Font Unit="10" Bold="1">Sans</gnm:Font></gnm:Style>
        </gnm:StyleRegion>
      </gnm:Styles>
      <gnm:Cols DefaultSizePts="105"/>
      <gnm:Rows DefaultSizePts="18"/>
      <gnm:Cells>
        <gnm:Cell Row="0" Col="0" ValueType="60">Member</gnm:Cell>
        <gnm:Cell Row="0" Col="1" ValueType="60">Joined</gnm:Cell>
        <gnm:Cell Row="1" Col="0" ValueType="60">Anouk</gnm:Cell>
        <gnm:Cell Row="1" Col="1" ValueType="40">2019</gnm:Cell>
        <gnm:Cell Row="2" Col="0" ValueType="60">Bram</gnm:Cell>
        <gnm:Cell Row="2" Col="1" ValueType="40">2021</gnm:Cell>
        <gnm:Cell Row="3" Col="0" ValueType="60">Cleo</gnm:Cell>
        <gnm:Cell Row="3" Col="1" ValueType="40">2022</gnm:Cell>
      </gnm:Cells>
    </gnm:Sheet>
    <gnm:Sheet>
      <gnm:Name>Sheet2</gnm:Name>
      <gnm:Styles>
        <gnm:StyleRegion startCol="0" startRow="0" endCol="1" endRow="0">
          <gnm:Style><gnm:Font Unit="10" Bold="1">Sans</gnm:Font></gnm:Style>
        </gnm:StyleRegion>
      </gnm:Styles>
      <gnm:Cols DefaultSizePts="105"/>
      <gnm:Rows DefaultSizePts="18"/>
      <gnm:Cells>
        <gnm:Cell Row="0" Col="0" ValueType="60">Expense</gnm:Cell>
        <gnm:Cell Row="0" Col="1" ValueType="60">Amount</gnm:Cell>
        <gnm:Cell Row="1" Col="0" ValueType="60">Hall hire</gnm:Cell>
        <gnm:Cell Row="1" Col="1" ValueType="40">240</gnm:Cell>
        <gnm:Cell Row="2" Col="0" ValueType="60">Shuttles</gnm:Cell>
        <gnm:Cell Row="2" Col="1" ValueType="40">65</gnm:Cell>
      </gnm:Cells>
    </gnm:Sheet>
    <gnm:Sheet>
      <gnm:Name>Sheet3</gnm:Name>
      <gnm:Styles>
        <gnm:StyleRegion startCol="0" startRow="0" endCol="0" endRow="0">
          <gnm:Style><gnm:Font Unit="10" Bold="1">Sans</gnm:Font></gnm:Style>
        </gnm:StyleRegion>
      </gnm:Styles>
      <gnm:Cols DefaultSizePts="105"/>
      <gnm:Rows DefaultSizePts="18"/>
      <gnm:Cells>
        <gnm:Cell Row="0" Col="0" ValueType="60">Scribbles</gnm:Cell>
        <gnm:Cell Row="1" Col="0" ValueType="60">try blue shirts?</gnm:Cell>
      </gnm:Cells>
    </gnm:Sheet>
  </gnm:Sheets>
</gnm:Workbook>
