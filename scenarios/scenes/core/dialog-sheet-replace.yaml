version: 1
split: dev
desktop:
  size: 2560x1440
  theme: light
  background: "#2f6f73"
  font: DejaVu Sans 10
  frames: Orang
windows:
  - id: pdf
    run: [qpdfview, Documents/manual.pdf]
    at: {x: 1560, y: 100, w: 900, h: 1100}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/inventory.csv]
    at: {x: 100, y: 140, w: 1350, h: 950}
setup:
  - key: ctrl+h
scenarios:
  - command: Only search the current sheet
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: radio button, name: Current sheet}
  - command: Tick Match whole words only
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: check box, name: Match whole words only}
  - command: Show the Advanced tab of Search & Replace
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: sheet, role: page tab, name: Advanced}
  - command: Turn on Preserve case
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: check box, name: Preserve case}
  - command: Make the PDF bigger
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: pdf, role: push button, name: Zoom in}
  - command: Play the next episode
    category: fallback
    tags: [intent]
    absent: true
