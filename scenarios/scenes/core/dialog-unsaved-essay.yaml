version: 1
split: test
desktop:
  theme: light
  background: "#4f7cac"
  font: DejaVu Sans 9
  frames: Clearlooks-3.4
windows:
  - id: browser
    run: [chromium, "file://~/Web/trains.html"]
    at: {x: 40, y: 40, w: 900, h: 760}
  - id: calculator
    run: [galculator]
    at: {x: 200, y: 680, w: 340, h: 380}
  - id: writer
    run: [abiword, Documents/essay.abw]
    at: {x: 960, y: 120, w: 920, h: 860}
setup:
  - type: "On "
  - key: ctrl+w
scenarios:
  - command: Close Without Saving
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: push button, name: Close Without Saving}
  - command: Save the essay first
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: push button, name: Save}
  - command: Click Cancel so I can keep editing
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: push button, name: Cancel}
  - command: Show Direct only trains
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: check box, name: Direct only}
  - command: Check for Disruptions
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: link, name: Disruptions}
  - command: Lock the front door
    category: fallback
    tags: [intent]
    absent: true
