version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#d5d9de"
  font: Cantarell 11
  frames: Clearlooks
windows:
  - id: left
    run: [pcmanfm-qt, Projects/notes]
    at: {x: 60, y: 80, w: 1000, h: 620}
  - id: pdf
    run: [qpdfview, Projects/print/lease.pdf]
    at: {x: 1400, y: 40, w: 1100, h: 1300}
  - id: right
    run: [thunar, Projects/print]
    at: {x: 300, y: 740, w: 1000, h: 600}
scenarios:
  - command: Go up a folder
    category: ambiguous
    tags: [intent, text, by-focus]
    targets:
      - {window: right, role: push button, name: Open Parent}
      - {window: right, role: toggle button, name: Projects}
  - command: Pull down the Bookmarks menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: right, role: menu, name: Bookmarks}
  - command: Click the Go menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: right, role: menu, name: Go}
  - command: Open the View menu where I'm reading about the deposit
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: pdf, role: menu item, name: View}
  - command: Select packing.txt
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: left, role: list item, name: packing.txt}
  - command: Zoom in on the page
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: pdf, role: push button, name: Zoom in}
