version: 1
split: dev
desktop:
  theme: light
  background: "#6b8f71"
  font: Cantarell 11
  frames: Orang
windows:
  - id: browser
    run: [chromium, "file://~/Web/calendar.html"]
    at: {x: 860, y: 60, w: 1000, h: 700}
  - id: notes
    run: [mousepad, --disable-server, Documents/notes.txt]
    at: {x: 120, y: 420, w: 700, h: 360}
setup:
  - key: ctrl+a
  - click: {window: notes, role: menu, name: Edit}
scenarios:
  - command: Copy the text
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: notes, role: menu item, name: Copy}
  - command: Increase Indent
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: notes, role: menu item, name: Increase Indent}
  - command: Open Mousepad's Preferences
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: notes, role: menu item, name: Preferences...}
  - command: Show the Convert options
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: notes, role: menu, name: Convert}
  - command: Delete Line
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: notes, role: menu item, name: Delete Line}
  - command: Start a video call
    category: fallback
    tags: [intent]
    absent: true
