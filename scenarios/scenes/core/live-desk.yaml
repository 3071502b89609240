version: 1
split: dev
desktop:
  size: 2560x1440
  background: "#7a5c58"
  font: DejaVu Sans 11
windows:
  - id: files
    run: [thunar, Documents]
    at: {x: 120, y: 120, w: 960, h: 620}
  - id: editor
    run: [featherpad, --standalone, Documents/todo.txt]
    at: {x: 1360, y: 200, w: 900, h: 700}
  - id: calculator
    run: [galculator]
    at: {x: 700, y: 860, w: 400, h: 440}
setup:
  - focus: editor
  - key: ctrl+end
  - type: "[ ] Oil the gate"
  - focus: calculator
  - type: "250"
tasks:
  - name: look-for-a-file
    goal: Search in the application that finds files
    category: ambiguous
    tags: [by-content]
    steps:
      - command: Search for a PDF that I have mislaid
        targets: [{window: files, role: toggle button, name: Search for Files...}]
        expect:
          - {widget: {window: files, role: toggle button, name: Search for Files...}, state: checked}
  - name: undo-and-redo
    goal: Take back a line, restore it and save it
    category: ambiguous
    tags: [by-content]
    steps:
      - command: Take back what I typed about the gate
        targets: [{window: editor, role: push button, name: Undo}]
        expect:
          - {widget: {window: editor, role: push button, name: Redo}, state: enabled}
      - command: Redo the last change
        targets: [{window: editor, role: push button, name: Redo}]
        expect:
          - {widget: {window: editor, role: text}, contains: Oil the gate}
      - command: Save my changes
        targets: [{window: editor, role: push button, name: Save}]
        expect:
          - {file: Documents/todo.txt, contains: Oil the gate}
  - name: delete-a-digit
    goal: Delete backwards in the application that holds the number
    category: ambiguous
    tags: [by-content]
    steps:
      - command: Delete the last digit, I meant 25
        targets: [{window: calculator, role: toggle button, name: "<-"}]
        expect:
          - {widget: {window: calculator, role: text}, text: "25"}
