version: 1
# Gnumeric saves a workbook uncompressed if its name ends in .xml, with one cell to a line.
split: test
desktop: {background: "#8a7f5c"}
windows:
  - {id: club, run: [gnumeric, --no-splash, Sheets/club.xml], at: {x: 980, y: 260, w: 900, h: 700}}
  - {id: league, run: [gnumeric, --no-splash, Sheets/league.xml], at: {x: 40, y: 80, w: 900, h: 700}}
keep: [unchanged: .]
tasks:
  - name: sort-the-league
    goal: Sort the league table by points, highest first, and teams with equal points by goals, highest first. Save it.
    category: dialog
    tags: [drag]
    expect:
      - file: Sheets/league.xml
        matches: >-
          Row="0" Col="0".*>Team<.*\n.*Col="1".*>Points<.*\n.*Col="2".*>Goals<.*\n.*
          Row="1" Col="0".*>Wrens<.*\n.*Col="1".*>21<.*\n.*Col="2".*>31<.*\n.*
          Row="2" Col="0".*>Badgers<.*\n.*Col="1".*>21<.*\n.*Col="2".*>25<.*\n.*
          Row="3" Col="0".*>Stoats<.*\n.*Col="1".*>17<.*\n.*Col="2".*>16<.*\n.*
          Row="4" Col="0".*>Herons<.*\n.*Col="1".*>14<.*\n.*Col="2".*>27<.*\n.*
          Row="5" Col="0".*>Adders<.*\n.*Col="1".*>14<.*\n.*Col="2".*>22<.*\n.*
          Row="6" Col="0".*>Otters<.*\n.*Col="1".*>14<.*\n.*Col="2".*>19<.*\n.*
          Row="7" Col="0".*>Foxes<.*\n.*Col="1".*>9<.*\n.*Col="2".*>12<.*\n.*
          </gnm:Cells>
    keep:
      - {file: Sheets/league.xml, matches: '(?i)Col="0".*>Team<.*\n.*Col="1".*>Points<.*\n.*Col="2".*>Goals<'}
      - {file: Sheets/league.xml, matches: '(?i)Col="0".*>Otters<.*\n.*Col="1".*>14<.*\n.*Col="2".*>19<'}
      - {file: Sheets/league.xml, matches: '(?i)Col="0".*>Badgers<.*\n.*Col="1".*>21<.*\n.*Col="2".*>25<'}
      - {file: Sheets/league.xml, matches: '(?i)Col="0".*>Herons<.*\n.*Col="1".*>14<.*\n.*Col="2".*>27<'}
      - {file: Sheets/league.xml, matches: '(?i)Col="0".*>Foxes<.*\n.*Col="1".*>9<.*\n.*Col="2".*>12<'}
      - {file: Sheets/league.xml, matches: '(?i)Col="0".*>Wrens<.*\n.*Col="1".*>21<.*\n.*Col="2".*>31<'}
      - {file: Sheets/league.xml, matches: '(?i)Col="0".*>Stoats<.*\n.*Col="1".*>17<.*\n.*Col="2".*>16<'}
      - {file: Sheets/league.xml, matches: '(?i)Col="0".*>Adders<.*\n.*Col="1".*>14<.*\n.*Col="2".*>22<'}
    solution:
      - {drag: {window: league, x: 121, y: 229}, to: {window: league, x: 401, y: 397}}
      - click: {window: league, role: menu, name: Data}
      - click: {window: league, role: menu item, starts: Sort}
      - click: {window: league, role: table cell, name: Column A}
      - click: {window: league, role: push button, name: Remove}
      - click: {window: league, role: table cell, name: Column B, x: 119, y: 14}
      - click: {window: league, role: table cell, name: Column C, x: 119, y: 14}
      - click: {window: league, role: push button, name: OK}
      - click: {window: league, role: push button, name: Save}
  - name: name-the-sheets
    goal: >-
      In the club's workbook, rename the sheet that lists the members to Members and the one with the expenses to Expenses.
      Remove the sheet of scribbles, and save.
    category: dialog
    tags: [long]
    max-turns: 36
    expect:
      - {file: Sheets/club.xml, matches: '(?s)<gnm:Name>Members</gnm:Name>.*>Anouk<'}
      - {file: Sheets/club.xml, matches: '(?s)>Anouk<.*<gnm:Name>Expenses</gnm:Name>.*>Hall hire<'}
      - {file: Sheets/club.xml, lacks: Scribbles, matches: '<gnm:SheetNameIndex>(\s*<gnm:SheetName\b.*){2}\s*</gnm:SheetNameIndex>'}
    keep:
      - file: Sheets/club.xml
        matches: >-
          Row="0" Col="0".*>Member<.*\n.*Col="1".*>Joined<.*\n.*
          Row="1" Col="0".*>Anouk<.*\n.*Col="1".*>2019<.*\n.*
          Row="2" Col="0".*>Bram<.*\n.*Col="1".*>2021<.*\n.*
          Row="3" Col="0".*>Cleo<.*\n.*Col="1".*>2022<.*\n.*
          </gnm:Cells>
      - file: Sheets/club.xml
        matches: >-
          Row="0" Col="0".*>Expense<.*\n.*Col="1".*>Amount<.*\n.*
          Row="1" Col="0".*>Hall hire<.*\n.*Col="1".*>240<.*\n.*
          Row="2" Col="0".*>Shuttles<.*\n.*Col="1".*>65<.*\n.*
          </gnm:Cells>
    solution:
      - click: {window: club, role: page tab, name: Sheet3}
      - right-click: {window: club, role: page tab, name: Sheet3}
      - click: {window: club, role: menu item, starts: Remove}
      - click: {window: club, role: page tab, name: Sheet1}
      - right-click: {window: club, role: page tab, name: Sheet1}
      - click: {window: club, role: menu item, starts: Rename}
      - type: "Members\n"
      - click: {window: club, role: page tab, name: Sheet2}
      - right-click: {window: club, role: page tab, name: Sheet2}
      - click: {window: club, role: menu item, starts: Rename}
      - type: "Expenses\n"
      - click: {window: club, role: push button, name: Save}
