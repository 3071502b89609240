version: 1
split: test
desktop:
  theme: light
  background: "#c9b79c"
  font: DejaVu Sans 10
  frames: Bear2
windows:
  - id: lease
    run: [qpdfview, Projects/print/lease.pdf]
    at: {x: 30, y: 30, w: 900, h: 980}
  - id: safety
    run: [qpdfview, Projects/print/safety-manual.pdf]
    at: {x: 970, y: 70, w: 910, h: 960}
scenarios:
  - command: Zoom in on the lease
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: lease, role: push button, name: Zoom in}
  - command: Open Bookmarks in the PDF about eye protection
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: safety, role: menu item, name: Bookmarks}
  - command: Open the View menu for the rental agreement
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: lease, role: menu item, name: View}
  - command: Zoom out of the safety manual
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: safety, role: push button, name: Zoom out}
  - command: Show the Edit menu of the document that mentions the landlord
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: lease, role: menu item, name: Edit}
