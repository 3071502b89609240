version: 1
split: test
desktop:
  background: "#d8dee4"
  font: Liberation Sans 10
  frames: Orang
windows:
  - id: sheet
    run: [gnumeric, --no-splash, Documents/sales.csv]
    at: {x: 40, y: 80, w: 1120, h: 760}
  - id: editor
    run: [featherpad, --standalone, Documents/itinerary.txt]
    at: {x: 1220, y: 380, w: 660, h: 560}
tasks:
  - name: style-a-heading
    goal: Make the first heading bold, underlined and centred
    category: single-app
    steps:
      - command: Make the selected cell bold
        targets: [{window: sheet, role: toggle button, name: Bold}]
        expect:
          - {widget: {window: sheet, role: toggle button, name: Bold}, state: checked}
      - command: Underline the selected cell
        targets: [{window: sheet, role: toggle button, name: Underline}]
        expect:
          - {widget: {window: sheet, role: toggle button, name: Underline}, state: checked}
      - command: Centre the text in its cell
        targets: [{window: sheet, role: toggle button, name: Center}]
        expect:
          - {widget: {window: sheet, role: toggle button, name: Center}, state: checked}
  - name: new-workbook
    goal: Press New in the application that makes workbooks
    category: ambiguous
    tags: [by-content]
    steps:
      - command: Start a new file for next year's figures and formulas
        targets: [{window: sheet, role: push button, name: New}]
        expect:
          - {opens: .gnumeric - Gnumeric}
  - name: open-a-file
    goal: Press Open in the application that has the focus
    category: ambiguous
    tags: [by-focus]
    steps:
      - command: Open another file
        targets: [{window: editor, role: push button, name: Open}]
        expect:
          - {opens: Open file}
          - {widget: {window: editor, role: push button, name: Cancel}}
