version: 1
split: dev
desktop:
  theme: light
  background: "#8a7f9c"
  font: Liberation Sans 10
  frames: Clearlooks-3.4
windows:
  - id: sheet
    run: [gnumeric, --no-splash, Documents/sales.csv]
    at: {x: 760, y: 60, w: 1100, h: 760}
  - id: notes
    run: [mousepad, --disable-server, Documents/notes.txt]
    at: {x: 80, y: 260, w: 760, h: 600}
setup:
  - type: "Draft "
  - key: ctrl+w
scenarios:
  - command: Don't Save
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: notes, role: push button, name: Don't Save}
  - command: Save my notes before closing
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: notes, role: push button, name: Save}
  - command: Cancel that, I'm not finished
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: notes, role: push button, name: Cancel}
  - command: Insert a chart in the sales sheet
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: sheet, role: push button, name: Chart...}
  - command: Sort the rows from A to Z
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Sort Ascending}
  - command: Mute the microphone
    category: fallback
    tags: [intent]
    absent: true
