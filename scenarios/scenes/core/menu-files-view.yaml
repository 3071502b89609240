version: 1
split: test
desktop:
  theme: light
  background: "#a3b8cc"
  font: Cantarell 11
  frames: Bear2
windows:
  - id: photo
    run: [ristretto, Pictures/harbour.svg]
    at: {x: 900, y: 60, w: 960, h: 760}
  - id: speedcrunch
    run: [speedcrunch]
    at: {x: 1100, y: 700, w: 640, h: 340}
  - id: files
    run: [thunar, Documents]
    at: {x: 100, y: 300, w: 760, h: 420}
setup:
  - focus: speedcrunch
  - type: 900/600
  - key: enter
  - focus: files
  - click: {window: files, role: menu, name: View}
scenarios:
  - command: Show Hidden Files
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: files, role: check menu item, name: Show Hidden Files}
  - command: Switch the file manager to List View
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: files, role: check menu item, name: List View}
  - command: Show two folders side by side
    category: dialog
    tags: [intent, text]
    targets:
      - {window: files, role: check menu item, name: Split View}
  - command: Arrange Items differently
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: files, role: menu, name: Arrange Items}
  - command: Dial the help desk
    category: fallback
    tags: [intent]
    absent: true
