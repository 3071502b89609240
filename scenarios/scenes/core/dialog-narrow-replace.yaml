version: 1
split: dev
desktop:
  theme: light
  background: "#3a5a78"
  font: Cantarell 10
  frames: Mikachu
windows:
  - id: sheet
    run: [gnumeric, --no-splash, Documents/budget.csv]
    at: {x: 700, y: 80, w: 1160, h: 800}
  - id: notes
    run: [mousepad, --disable-server, Documents/shopping.txt]
    at: {x: 160, y: 240, w: 360, h: 560}
setup:
  - key: ctrl+r
scenarios:
  - command: Tick Match case
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: notes, role: check box, name: Match case}
  - command: Treat it as a Regular expression
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: notes, role: check box, name: Regular expression}
  - command: Turn on Match whole word in Find and Replace
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: notes, role: check box, name: Match whole word}
  - command: Merge the selected cells
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Merge}
  - command: Preview how the budget will print
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: sheet, role: push button, name: Print Preview}
  - command: Start a timer for ten minutes
    category: fallback
    tags: [intent]
    absent: true
