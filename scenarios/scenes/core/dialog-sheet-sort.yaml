version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: light
  background: "#a3b8cc"
  font: Cantarell 11
  frames: Clearlooks
windows:
  - id: calculator
    run: [galculator]
    at: {x: 1500, y: 120, w: 340, h: 380}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/rainfall.csv]
    at: {x: 80, y: 80, w: 1250, h: 860}
setup:
  - click: {window: sheet, role: menu, name: Data}
  - click: {window: sheet, role: menu item, name: Sort...}
scenarios:
  - command: Sort Top-Bottom instead
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: radio button, name: Top-Bottom}
  - command: Toggle Sort range has a header
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: check box, name: Sort range has a header}
  - command: Cancel the Sort dialog
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: sheet, role: push button, name: Cancel}
  - command: Toggle Sorting preserves formats
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: check box, name: Sorting preserves formats}
  - command: Press 7 on the calculator
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: calculator, role: toggle button, name: "7"}
  - command: Share my screen with the meeting
    category: fallback
    tags: [intent]
    absent: true
