version: 1
split: dev
desktop:
  size: 2560x1440
  theme: dark
  background: "#2b2233"
  font: Cantarell 11
  frames: Breeze-ob
windows:
  - id: browser
    run: [chromium, "file://~/Web/mail-work.html"]
    at: {x: 1420, y: 120, w: 1050, h: 860}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/budget.csv]
    at: {x: 100, y: 200, w: 1250, h: 950}
setup:
  - key: ctrl+k
scenarios:
  - command: Let me write my own tip
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: radio button, name: "Tip:"}
  - command: Hit Cancel, I don't need a link
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: sheet, role: push button, name: Cancel}
  - command: Get Help with the HyperLink dialog
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: sheet, role: push button, name: Help}
  - command: Archive the invoice message
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Archive}
  - command: Search my work mail
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: browser, role: push button, name: Search mail}
