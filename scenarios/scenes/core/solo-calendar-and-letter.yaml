version: 1
split: dev
desktop:
  theme: light
  background: "#d8dee4"
  font: Cantarell 10
  frames: Orang
windows:
  - id: browser
    run: [chromium, "file://~/Web/calendar.html"]
    at: {x: 40, y: 40, w: 1100, h: 720}
  - id: writer
    run: [abiword, Documents/letter.abw]
    at: {x: 900, y: 300, w: 980, h: 740}
scenarios:
  - command: Go forward a week
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Next week}
  - command: Create a New event in the calendar
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: browser, role: push button, name: New event}
  - command: Open the Team lunch entry
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: push button, name: Team lunch}
  - command: Show Birthdays too
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: check box, name: Birthdays}
  - command: Right-align the heading of the letter
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: writer, role: toggle button, name: Right}
  - command: Eject the USB stick
    category: fallback
    tags: [intent]
    absent: true
