version: 1
split: test
desktop:
  size: 2560x1440
  theme: dark
  background: "#33261f"
  font: Cantarell 11
  frames: Breeze-ob
windows:
  - id: browser
    run: [chromium, "file://~/Web/bank.html"]
    at: {x: 1480, y: 100, w: 1000, h: 900}
  - id: calculator
    run: [galculator]
    at: {x: 1300, y: 950, w: 340, h: 380}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/inventory.csv]
    at: {x: 80, y: 100, w: 1300, h: 900}
setup:
  - click: {window: sheet, role: menu, name: Data}
scenarios:
  - command: Shuffle the rows
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu item, name: Shuffle...}
  - command: Split it with Text to Columns
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu item, name: Text to Columns...}
  - command: Show Gnumeric's Export Data options
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: sheet, role: menu, name: Export Data}
  - command: Restrict what can be typed in this cell
    category: dialog
    tags: [intent, text]
    targets:
      - {window: sheet, role: menu item, name: Validate...}
  - command: Consolidate these ranges
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu item, name: Consolidate...}
