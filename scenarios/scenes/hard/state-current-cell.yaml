version: 1
split: dev
desktop:
  size: 2560x1440
  background: "#5b6470"
windows:
  - id: rooms
    run: [chromium, "--app=file://~/Work/Web/rooms.html"]
    at: {x: 1460, y: 40, w: 1050, h: 480}
  - id: features
    run: [chromium, "--app=file://~/Work/Web/feature-switches.html"]
    at: {x: 1560, y: 720, w: 900, h: 580}
  - id: sheet
    run: [soffice, --nologo, Work/Sheets/invoices.fods]
    app: libreoffice-calc
    at: {x: 40, y: 120, w: 1350, h: 1100}
setup:
  - click: {window: sheet, cell: B27}
  - key: "ctrl+1"
  - click: {window: sheet, role: page tab, name: Cell Protection}
  - click: {window: sheet, role: check box, name: Hide when printing}
scenarios:
  - command: Let the cell appear on paper again
    category: dialog
    tags: [intent, text, state]
    targets:
      - {window: sheet, role: check box, name: Hide when printing, state: checked}
  - command: Unlock the cell so that it stays editable
    category: dialog
    tags: [intent, text, state]
    targets:
      - {window: sheet, role: check box, name: Protected, state: checked}
  - command: Go to the tab just before the current one in the dialog
    category: dialog
    tags: [intent, text, state]
    targets:
      - {window: sheet, role: page tab, name: Background}
  - command: Get me the earliest free hour in the room that holds 18 people
    category: single-app
    tags: [intent, text, state, reasoning, past-popup]
    targets:
      - {window: rooms, role: push button, name: "Book Alder 09:00"}
  - command: Take 14:00 in the largest room that holds fewer than 26 and is available then
    category: single-app
    tags: [intent, text, state, reasoning, past-popup]
    targets:
      - {window: rooms, role: push button, name: "Book Birch 14:00"}
  - command: Under Reviews, switch on the lowest feature that is off
    category: single-app
    tags: [intent, text, state, past-popup]
    targets:
      - {window: features, role: check box, name: "Reviews: Reminders", state: unchecked}
  - command: Reserve Elder for 15:00
    category: fallback
    tags: [intent, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: rooms, role: push button, name: "Book Elder 15:00"}
