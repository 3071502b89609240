version: 1
split: dev
desktop:
  background: "#b0794f"
  font: Cantarell 11
  frames: Natura
windows:
  - id: tables
    run: [thunar, Projects/tables]
    at: {x: 1000, y: 420, w: 820, h: 520}
  - id: notes
    run: [thunar, Projects/notes]
    at: {x: 80, y: 100, w: 820, h: 520}
tasks:
  - name: make-a-folder
    goal: Make a folder named archive among the tables
    category: multi-window
    steps:
      - command: Open the File menu in the folder that holds league.csv
        targets: [{window: tables, role: menu, name: File}]
        expect:
          - {widget: {window: tables, role: menu item, starts: Create Folder}}
      - command: Make a new folder
        targets: [{window: tables, role: menu item, starts: Create Folder}]
        then:
          - type: archive
        expect:
          - {opens: Create New Folder}
      - command: Create the folder with this name
        targets: [{window: tables, role: push button, name: Create}]
        expect:
          - {file: Projects/tables/archive}
  - name: go-up
    goal: Take one of two file managers to its parent folder
    category: multi-window
    steps:
      - command: Go up one level from the tables folder
        targets:
          - {window: tables, role: push button, name: Open Parent}
          - {window: tables, role: toggle button, name: Projects}
        expect:
          - {opens: Projects - Thunar}
          - {closes: tables - Thunar}
  - name: no-dialog
    goal: Click nothing, because no dialog is asking
    category: fallback
    steps:
      - command: Press Replace in the dialog that asks about overwriting
        absent: true
