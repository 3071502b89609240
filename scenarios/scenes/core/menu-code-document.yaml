version: 1
split: dev
desktop:
  theme: dark
  background: "#23303a"
  font: Cantarell 10
  frames: Onyx
windows:
  - id: browser
    run: [chromium, "file://~/Web/tracker-move.html"]
    at: {x: 1000, y: 60, w: 880, h: 700}
  - id: code
    run: [geany, --new-instance, Code/backup.sh]
    at: {x: 60, y: 330, w: 1000, h: 440}
setup:
  - click: {window: code, role: menu, name: Document}
scenarios:
  - command: Strip Trailing Spaces
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: code, role: menu item, name: Strip Trailing Spaces}
  - command: Make backup.sh Read Only
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: code, role: check menu item, name: Read Only}
  - command: Turn on Line Wrapping
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: code, role: check menu item, name: Line Wrapping}
  - command: Collapse every block of code
    category: dialog
    tags: [intent, text]
    targets:
      - {window: code, role: menu item, name: Fold All}
  - command: Set Encoding
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: code, role: menu, name: Set Encoding}
  - command: Replace Tabs with Spaces
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: code, role: menu item, name: Replace Tabs with Spaces}
