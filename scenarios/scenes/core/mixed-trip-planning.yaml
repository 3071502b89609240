version: 1
split: test
desktop:
  theme: light
  background: "#c9b79c"
  font: Cantarell 10
  frames: Clearlooks
windows:
  - id: list
    run: [mousepad, --disable-server, Projects/notes/packing.txt]
    at: {x: 1240, y: 30, w: 640, h: 440}
  - id: sheet
    run: [gnumeric, Projects/tables/expenses.csv]
    at: {x: 1020, y: 500, w: 880, h: 550}
  - id: trains
    run: [chromium, "file://~/Web/trains.html"]
    at: {x: 30, y: 80, w: 960, h: 760}
scenarios:
  - command: Open the File menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: list, role: menu, name: File}
      - {window: sheet, role: menu, name: File}
  - command: Click View
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: list, role: menu, name: View}
      - {window: sheet, role: menu, name: View}
  - command: Open the Edit menu so I can tick off the compass
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: list, role: menu, name: Edit}
  - command: Swap the two stations
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: trains, role: push button, name: Swap stations}
  - command: Only show direct trains
    category: single-app
    tags: [intent, text]
    targets:
      - {window: trains, role: check box, name: Direct only}
  - command: Open Vienna to Prague
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: trains, role: link, name: Vienna to Prague}
