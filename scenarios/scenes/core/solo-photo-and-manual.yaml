version: 1
split: test
desktop:
  theme: light
  background: "#8a7f9c"
  font: DejaVu Sans 9
  frames: Clearlooks-Olive
windows:
  - id: photo
    run: [ristretto, Pictures/hills.svg]
    at: {x: 50, y: 70, w: 900, h: 700}
  - id: pdf
    run: [qpdfview, Documents/manual.pdf]
    at: {x: 980, y: 40, w: 880, h: 900}
  - id: notes
    run: [mousepad, --disable-server, Documents/todo.txt]
    at: {x: 300, y: 660, w: 620, h: 380}
scenarios:
  - command: Start a slideshow
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: photo, role: push button, name: Play}
  - command: Zoom in on the picture
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: photo, role: push button, name: Zoom In}
  - command: Turn to the next page of the manual
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: pdf, role: push button, name: Next page}
  - command: Open the Bookmarks menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: pdf, role: menu item, name: Bookmarks}
  - command: Open the Document menu in my to-do list
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: notes, role: menu, name: Document}
  - command: Connect to the office Wi-Fi
    category: fallback
    tags: [intent]
    absent: true
