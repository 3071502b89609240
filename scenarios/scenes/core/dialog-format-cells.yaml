version: 1
split: test
desktop:
  theme: light
  background: "#c9b79c"
  font: Cantarell 11
  frames: Mikachu
windows:
  - id: browser
    run: [chromium, "file://~/Web/music.html"]
    at: {x: 1140, y: 80, w: 740, h: 620}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/budget.csv]
    at: {x: 40, y: 60, w: 1060, h: 860}
setup:
  - key: ctrl+1
scenarios:
  - command: Choose the Currency category
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: table cell, name: Currency}
  - command: Go to the Border tab
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: page tab, name: Border}
  - command: Open Alignment in Format Cells
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: sheet, role: page tab, name: Alignment}
  - command: I want to change the cell's fill colour
    category: dialog
    tags: [intent, text]
    targets:
      - {window: sheet, role: page tab, name: Background}
  - command: Shuffle the playlist
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Shuffle}
  - command: Crop the photo
    category: fallback
    tags: [intent]
    absent: true
