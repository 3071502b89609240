version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: dark
  background: "#1b1f27"
  font: DejaVu Sans 9
  frames: Syscrash
windows:
  - id: folder
    run: [pcmanfm-qt, Pictures]
    at: {x: 1060, y: 480, w: 820, h: 540}
  - id: writer
    run: [abiword, Documents/newsletter.abw]
    at: {x: 80, y: 60, w: 1100, h: 880}
setup:
  - click: {window: writer, role: menu, name: Format}
scenarios:
  - command: Open Bullets and Numbering
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: menu item, name: Bullets and Numbering...}
  - command: Lay the newsletter out in Columns
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: menu item, name: Columns...}
  - command: Change the Page Background
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: menu, name: Page Background}
  - command: Add borders and shading
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: menu item, name: Borders and Shading...}
  - command: Send a text message to the plumber
    category: fallback
    tags: [intent]
    absent: true
