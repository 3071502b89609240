version: 1
split: test
desktop:
  theme: dark
  background: "#23303a"
  font: Liberation Sans 10
  frames: Artwiz-boxed
windows:
  - id: browser
    run: [chromium, "file://~/Web/music.html"]
    at: {x: 1100, y: 60, w: 790, h: 640}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/sales.csv]
    at: {x: 40, y: 200, w: 1040, h: 780}
setup:
  - type: Area
  - key: enter
  - key: ctrl+w
scenarios:
  - command: Discard my changes
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: push button, name: Discard}
  - command: Don't close the sales workbook
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: sheet, role: push button, name: Don't close}
  - command: Start the song
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Play}
  - command: Go back one track
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Previous}
  - command: Download this playlist
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Download}
