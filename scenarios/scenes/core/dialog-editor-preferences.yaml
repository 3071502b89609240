version: 1
split: dev
desktop:
  theme: light
  background: "#56687a"
  font: Cantarell 11
  frames: Bear2
windows:
  - id: browser
    run: [chromium, "file://~/Web/chat.html"]
    at: {x: 1120, y: 100, w: 770, h: 760}
  - id: code
    run: [geany, --new-instance, Code/backup.sh]
    at: {x: 140, y: 200, w: 800, h: 600}
setup:
  - key: ctrl+alt+p
scenarios:
  - command: Go to Keybindings
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: code, role: page tab, name: Keybindings}
  - command: Ask me before quitting
    category: dialog
    tags: [intent, text]
    targets:
      - {window: code, role: check box, name: Confirm exit}
  - command: Toggle Enable plugin support in Geany's preferences
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: code, role: check box, name: Enable plugin support}
  - command: Apply the changes but keep this open
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: code, role: push button, name: Apply}
  - command: Add an emoji
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Add emoji}
  - command: Rotate the photo to the left
    category: fallback
    tags: [intent]
    absent: true
