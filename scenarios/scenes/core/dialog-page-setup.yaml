version: 1
split: dev
desktop:
  theme: dark
  background: "#2b2233"
  font: DejaVu Sans 9
  frames: Syscrash
windows:
  - id: browser
    run: [chromium, "file://~/Web/wiki-tides.html"]
    at: {x: 1000, y: 60, w: 880, h: 800}
  - id: writer
    run: [abiword, Documents/report.abw]
    at: {x: 60, y: 120, w: 900, h: 820}
setup:
  - click: {window: writer, role: menu, name: File}
  - click: {window: writer, role: menu item, name: Page Setup...}
scenarios:
  - command: Switch to Landscape
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: radio button, name: Landscape}
  - command: Go to the Margin tab in Page Setup
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: page tab, name: Margin}
  - command: Press OK
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: push button, name: OK}
  - command: See the Recent changes
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: link, name: Recent changes}
  - command: Print the article about tides
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: browser, role: push button, name: Print article}
  - command: Hang up the call
    category: fallback
    tags: [intent]
    absent: true
