version: 1
split: test
desktop:
  theme: dark
  background: "#23303a"
  font: Liberation Sans 11
  frames: Breeze-ob
windows:
  - id: photo
    run: [ristretto, Pictures/skyline.svg]
    at: {x: 1130, y: 200, w: 760, h: 620}
  - id: writer
    run: [abiword, Documents/newsletter.abw]
    at: {x: 40, y: 40, w: 1050, h: 940}
setup:
  - key: ctrl+d
scenarios:
  - command: Tick Overline
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: check box, name: Overline}
  - command: Choose Bold Italic
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: table cell, name: Bold Italic}
  - command: Open the Text Color tab of the Font dialog
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: page tab, name: Text Color}
  - command: Put a line through the text
    category: dialog
    tags: [intent, text]
    targets:
      - {window: writer, role: check box, name: Strike}
  - command: Delete this photo in the image viewer
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: photo, role: push button, name: Delete}
  - command: Pay the electricity bill
    category: fallback
    tags: [intent]
    absent: true
