version: 1
# Prices are whole quarters, since Gnumeric writes other fractions with rounding errors.
split: dev
desktop: {background: "#56687a"}
windows:
  - {id: calculator, run: [galculator], at: {x: 1420, y: 300, w: 360, h: 400}}
  - {id: order, run: [gnumeric, --no-splash, Sheets/order.xml], at: {x: 120, y: 100, w: 1150, h: 780}}
keep: [unchanged: .]
tasks:
  - name: cost-and-export
    goal: >-
      Fill in the order's Cost column: quantity times price for each item, and the sum of the costs in the Total row.
      Then export the sheet as the comma-separated file order.csv in the Sheets folder.
    category: single-app
    tags: [long, drag]
    max-turns: 36
    expect:
      - {file: Sheets/order.csv, matches: '^"?Item"?,"?Quantity"?,"?Price"?,"?Cost"?\s'}
      - file: Sheets/order.csv
        matches: "\\s+\"?Flour\"?,12,1\\.25,15(\\.0+)?\
          \\s+\"?Butter\"?,7,2\\.75,19\\.25\
          \\s+\"?Eggs\"?,30,0\\.25,7\\.50?\
          \\s+\"?Sugar\"?,5,1\\.50?,7\\.50?\
          \\s+\"?Almonds\"?,3,6\\.50?,19\\.50?\
          \\s+\"?Lemons\"?,18,0\\.50?,9(\\.0+)?\\s"
      - {file: Sheets/order.csv, matches: '\n"?Total"?,[^,]*,[^,]*,77\.75$'}
    keep:
      # The workbook may be saved too. Gnumeric leaves it uncompressed, with one cell to a line, as its name ends in .xml.
      - file: Sheets/order.xml
        matches: >-
          Row="0" Col="0".*>Item<.*\n.*Col="1".*>Quantity<.*\n.*Col="2".*>Price<.*\n.*Col="3".*>Cost<.*\n(.*Col="3".*\n)?.*
          Row="1" Col="0".*>Flour<.*\n.*Col="1".*>12<.*\n.*Col="2".*>1\.25<.*\n(.*Col="3".*\n)?.*
          Row="2" Col="0".*>Butter<.*\n.*Col="1".*>7<.*\n.*Col="2".*>2\.75<.*\n(.*Col="3".*\n)?.*
          Row="3" Col="0".*>Eggs<.*\n.*Col="1".*>30<.*\n.*Col="2".*>0\.25<.*\n(.*Col="3".*\n)?.*
          Row="4" Col="0".*>Sugar<.*\n.*Col="1".*>5<.*\n.*Col="2".*>1\.5<.*\n(.*Col="3".*\n)?.*
          Row="5" Col="0".*>Almonds<.*\n.*Col="1".*>3<.*\n.*Col="2".*>6\.5<.*\n(.*Col="3".*\n)?.*
          Row="6" Col="0".*>Lemons<.*\n.*Col="1".*>18<.*\n.*Col="2".*>0\.5<
    solution:
      - click: {window: order, x: 541, y: 253}
      - type: "=B2*C2\n"
      - {drag: {window: order, x: 541, y: 253}, to: {window: order, x: 541, y: 373}}
      - key: ctrl+d
      - click: {window: order, x: 541, y: 397}
      - type: "=sum(D2:D7)\n"
      - click: {window: order, role: menu, name: Data}
      - click: {window: order, role: menu, name: Export Data}
      - click: {window: order, role: menu item, starts: Export as CSV}
      - key: ctrl+a
      - type: order.csv
      - click: {window: order, role: push button, name: Save, in: {role: file chooser}}
