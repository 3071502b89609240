version: 1
split: test
desktop:
  theme: dark
  background: "#22302b"
  font: Cantarell 11
  frames: Clearlooks
windows:
  - id: sheet
    run: [gnumeric, Projects/tables/expenses.csv]
    at: {x: 30, y: 40, w: 940, h: 900}
  - id: qalc
    run: [qalculate-gtk]
    at: {x: 1000, y: 30, w: 880, h: 580}
  - id: calc
    run: [galculator]
    at: {x: 1180, y: 640, w: 380, h: 400}
scenarios:
  - command: Press 9
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: calc, role: toggle button, name: "9"}
  - command: Hit equals
    category: ambiguous
    tags: [intent, text, by-focus]
    targets:
      - {window: calc, role: toggle button, name: "="}
  - command: Click Help
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: calc, role: menu, name: Help}
  - command: Open the Edit menu so I can change the taxi fare
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: sheet, role: menu, name: Edit}
  - command: Open the File menu of the one that has sin and cos keys
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: qalc, role: menu, name: File}
  - command: Show the Variables menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: qalc, role: menu, name: Variables}
