version: 1
split: dev
desktop:
  size: 2560x1440
  theme: light
  background: "#c9b79c"
  font: Liberation Sans 11
  frames: Breeze-ob
windows:
  - id: pdf
    run: [qpdfview, Documents/lease.pdf]
    at: {x: 1450, y: 100, w: 950, h: 1150}
  - id: writer
    run: [abiword, Documents/report.abw]
    at: {x: 160, y: 260, w: 1150, h: 520}
setup:
  - click: {window: writer, role: menu, name: Insert}
scenarios:
  - command: Add a Footnote
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: menu item, name: Footnote}
  - command: Put Page Numbers in the report
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: menu item, name: Page Numbers...}
  - command: Insert a Table of Contents
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: menu item, name: Table of Contents}
  - command: Add a Picture
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: menu item, name: Picture...}
  - command: Insert a special character
    category: dialog
    tags: [intent, text]
    targets:
      - {window: writer, role: menu item, name: Symbol...}
