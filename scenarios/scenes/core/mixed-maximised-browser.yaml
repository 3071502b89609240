version: 1
split: dev
desktop:
  theme: light
  background: "#a7bcc9"
  font: Cantarell 11
  frames: Clearlooks-3.4
windows:
  - id: board
    run: [chromium, "file://~/Web/tracker-app.html"]
    maximised: true
  - id: notes
    run: [featherpad, --standalone, Projects/notes/standup.txt]
    at: {x: 120, y: 520, w: 760, h: 480}
  - id: code
    run: [geany, --new-instance, Projects/weather/forecast.py]
    at: {x: 940, y: 460, w: 920, h: 580}
scenarios:
  - command: Open the Search menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: code, role: menu, name: Search}
  - command: Click on File
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: code, role: menu, name: File}
  - command: Open the Edit menu where I wrote what is blocked
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: notes, role: menu item, name: Edit}
  - command: Refresh the page with the task cards
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: board, role: push button, name: Reload}
  - command: Open the card Add dark mode
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: board, role: link, name: Add dark mode}
  - command: Filter the cards
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: board, role: push button, name: Filter cards}
