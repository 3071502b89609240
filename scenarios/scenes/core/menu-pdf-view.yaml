version: 1
split: dev
desktop:
  theme: light
  background: "#2f6f73"
  font: Liberation Sans 10
  frames: Clearlooks-Olive
windows:
  - id: editor
    run: [featherpad, Documents/recipe.txt]
    at: {x: 1100, y: 160, w: 760, h: 700}
  - id: pdf
    run: [qpdfview, Documents/manual.pdf]
    at: {x: 80, y: 100, w: 960, h: 560}
setup:
  - click: {window: pdf, role: menu item, name: View}
scenarios:
  - command: Rotate right in the PDF viewer
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: pdf, role: menu item, name: Rotate right}
  - command: Invert colors
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: pdf, role: menu item, name: Invert colors}
  - command: Fit to page width
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: pdf, role: menu item, name: Fit to page width}
  - command: Make the pages black and white
    category: dialog
    tags: [intent, text]
    targets:
      - {window: pdf, role: menu item, name: Convert to grayscale}
  - command: Trim margins
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: pdf, role: menu item, name: Trim margins}
