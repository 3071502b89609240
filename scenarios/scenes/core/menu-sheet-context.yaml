version: 1
split: test
desktop:
  theme: light
  background: "#8a7f9c"
  font: DejaVu Sans 10
  frames: Clearlooks
windows:
  - id: notes
    run: [mousepad, --disable-server, Documents/todo.txt]
    at: {x: 1250, y: 100, w: 600, h: 500}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/sales.csv]
    at: {x: 100, y: 420, w: 1080, h: 480}
setup:
  - right-click: {window: sheet, role: frame, starts: sales.csv}
scenarios:
  - command: Add Comment to this cell
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu item, name: Add Comment...}
  - command: Clear Contents
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu item, name: Clear Contents}
  - command: Set up Conditional Formatting in the spreadsheet
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: sheet, role: menu item, name: Conditional Formatting...}
  - command: Delete 1 Cell
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu item, name: Delete 1 Cell...}
  - command: Open the Column submenu
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu, name: Column}
  - command: Rewind the video
    category: fallback
    tags: [intent]
    absent: true
