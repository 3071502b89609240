version: 1
split: test
desktop:
  theme: dark
  background: "#30343a"
  font: Liberation Sans 11
  frames: Syscrash
windows:
  - id: sheet
    run: [gnumeric, --no-splash, Documents/rainfall.csv]
    at: {x: 30, y: 30, w: 1000, h: 700}
  - id: browser
    run: [chromium, "file://~/Web/bank.html"]
    at: {x: 900, y: 200, w: 980, h: 840}
  - id: calculator
    run: [galculator]
    at: {x: 260, y: 640, w: 340, h: 380}
scenarios:
  - command: Download my statement
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Download statement}
  - command: Log out of the bank
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: browser, role: link, name: Log out}
  - command: Tick Repeat monthly
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: check box, name: Repeat monthly}
  - command: Save the rainfall spreadsheet
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: sheet, role: push button, name: Save}
  - command: Copy the selected cell
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Copy}
  - command: Skip this song
    category: fallback
    tags: [intent]
    absent: true
