version: 1
split: dev
desktop:
  theme: light
  background: "#56687a"
  font: DejaVu Sans 10
  frames: Breeze-ob
windows:
  - id: photo
    run: [ristretto, Pictures/harbour.svg]
    at: {x: 1080, y: 140, w: 800, h: 640}
  - id: writer
    run: [abiword, Documents/essay.abw]
    at: {x: 60, y: 60, w: 980, h: 900}
setup:
  - key: ctrl+h
scenarios:
  - command: Tick Reverse find
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: check box, name: Reverse find}
  - command: Only match a Whole word
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: check box, name: Whole word}
  - command: Turn on Match case in the Replace dialog
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: check box, name: Match case}
  - command: Play the pictures as a slideshow
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: photo, role: push button, name: Play}
  - command: Enlarge the harbour picture
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: photo, role: push button, name: Zoom In}
