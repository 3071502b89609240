version: 1
split: dev
desktop:
  theme: light
  font: DejaVu Sans 9
  frames: Clearlooks-Olive
windows:
  - id: desktop
    run: [pcmanfm-qt, --desktop, --profile, slate]
  - id: browser
    run: [chromium, "file://~/Web/calendar.html"]
    at: {x: 420, y: 100, w: 1100, h: 720}
  - id: calculator
    run: [galculator]
    at: {x: 1480, y: 560, w: 340, h: 380}
scenarios:
  - command: Open the Invoices folder
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: desktop, role: list item, name: Invoices}
  - command: Select reminders.txt on the desktop
    category: fallback
    tags: [quoted, text, named]
    targets:
      - {window: desktop, role: list item, name: reminders.txt}
  - command: Click mileage.csv
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: desktop, role: list item, name: mileage.csv}
  - command: Open the folder where I keep my songs
    category: fallback
    tags: [intent, text]
    targets:
      - {window: desktop, role: list item, name: Music}
  - command: Go back to last week
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Previous week}
  - command: Make the heading bold
    category: fallback
    tags: [intent]
    absent: true
