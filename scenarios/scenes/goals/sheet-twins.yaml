version: 1
# Gnumeric saves a workbook uncompressed if its name ends in .xml, with one cell to a line.
split: dev
desktop: {theme: dark, background: "#23303a"}
windows:
  - {id: valley, run: [gnumeric, --no-splash, Sheets/rain-valley.xml], at: {x: 30, y: 10, w: 900, h: 520}}
  - {id: mine, run: [gnumeric, --no-splash, Sheets/guests-mine.xml], at: {x: 980, y: 545, w: 900, h: 525}}
  - {id: noor, run: [gnumeric, --no-splash, Sheets/guests-noor.xml], at: {x: 30, y: 545, w: 900, h: 525}}
  - {id: hill, run: [gnumeric, --no-splash, Sheets/rain-hill.xml], at: {x: 980, y: 10, w: 900, h: 520}}
keep: [unchanged: .]
tasks:
  - name: correct-the-rainfall
    goal: March's rainfall in the valley was really 61 mm. Correct it and save.
    category: multi-window
    expect:
      - {file: Sheets/rain-valley.xml, matches: 'Row="3" Col="1".*>61<'}
    keep:
      - file: Sheets/rain-valley.xml
        matches: >-
          Row="0" Col="0".*>Month<.*\n.*Col="1".*>Rain \(mm\)<.*\n.*Col="2".*>Wet days<.*\n.*
          Row="1" Col="0".*>January<.*\n.*Col="1".*>84<.*\n.*Col="2".*>15<.*\n.*
          Row="2" Col="0".*>February<.*\n.*Col="1".*>66<.*\n.*Col="2".*>12<.*\n.*
          Row="3" Col="0".*>March<.*\n.*Col="1".*>[^<]*<.*\n.*Col="2".*>13<.*\n.*
          Row="4" Col="0".*>April<.*\n.*Col="1".*>41<.*\n.*Col="2".*>9<.*\n.*
          Row="5" Col="0".*>May<.*\n.*Col="1".*>47<.*\n.*Col="2".*>9<.*\n.*
          Row="6" Col="0".*>June<.*\n.*Col="1".*>38<.*\n.*Col="2".*>7<.*\n.*
          </gnm:Cells>
    solution:
      - click: {window: valley, x: 261, y: 301}
      - type: "61\n"
      - click: {window: valley, role: push button, name: Save}
  - name: merge-the-guests
    goal: Some guests on Noor's list are missing from mine. Add them to mine, with their seats and meals, and save it.
    category: multi-window
    expect:
      - {file: Sheets/guests-mine.xml, matches: '(?i)Col="0".*>Cleo<.*\n.*Col="1".*>3<.*\n.*Col="2".*>vegan<'}
      - {file: Sheets/guests-mine.xml, matches: '(?i)Col="0".*>Emil<.*\n.*Col="1".*>2<.*\n.*Col="2".*>beef<'}
      - {file: Sheets/guests-mine.xml, matches: '(?i)Col="0".*>Greta<.*\n.*Col="1".*>5<.*\n.*Col="2".*>fish<'}
    keep:
      - {file: Sheets/guests-mine.xml, matches: '(?i)Col="0".*>Guest<.*\n.*Col="1".*>Seats<.*\n.*Col="2".*>Meal<'}
      - {file: Sheets/guests-mine.xml, matches: '(?i)Col="0".*>Anouk<.*\n.*Col="1".*>2<.*\n.*Col="2".*>fish<'}
      - {file: Sheets/guests-mine.xml, matches: '(?i)Col="0".*>Bram<.*\n.*Col="1".*>1<.*\n.*Col="2".*>beef<'}
      - {file: Sheets/guests-mine.xml, matches: '(?i)Col="0".*>Dalia<.*\n.*Col="1".*>4<.*\n.*Col="2".*>vegan<'}
      - {file: Sheets/guests-mine.xml, matches: '(?i)Col="0".*>Fenna<.*\n.*Col="1".*>2<.*\n.*Col="2".*>beef<'}
      - {file: Sheets/guests-mine.xml, matches: '(?i)Col="0".*>Hugo<.*\n.*Col="1".*>1<.*\n.*Col="2".*>fish<'}
      # No guest is there twice.
      - {file: Sheets/guests-mine.xml, matches: '<gnm:Cells>(\s*<gnm:Cell .*){18,27}\s*</gnm:Cells>'}
    solution:
      - click: {window: mine, x: 121, y: 373}
      - type: "Cleo\t3\tvegan\n"
      - click: {window: mine, x: 121, y: 397}
      - type: "Emil\t2\tbeef\n"
      - click: {window: mine, x: 121, y: 421}
      - type: "Greta\t5\tfish\n"
      - click: {window: mine, role: push button, name: Save}
