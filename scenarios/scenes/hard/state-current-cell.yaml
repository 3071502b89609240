version: 1
split: dev
desktop:
  size: 8160x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 6000, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/panels.png
windows:
  - id: diagram
    run: [soffice, --nologo, Work/Drawings/order-flow.fodg]
    app: libreoffice-draw
    at: {x: 6090, y: 1770, w: 1980, h: 1480}
  - id: paper
    run: [soffice, --nologo, Work/Documents/supply-agreement.fodt]
    app: libreoffice-writer
    at: {x: 4000, y: 1320, w: 1960, h: 1460}
  - id: plan
    run: [inkscape, Work/Drawings/depot-north.svg]
    at: {x: 40, y: 590, w: 2080, h: 1400}
  - id: rooms
    run: [chromium, "--app=file://~/Work/Web/rooms.html"]
    at: {x: 6890, y: 760, w: 1050, h: 480}
  - id: features
    run: [chromium, "--app=file://~/Work/Web/feature-switches.html"]
    at: {x: 2980, y: 1300, w: 900, h: 580}
  - id: sheet
    run: [soffice, --nologo, Work/Sheets/invoices.fods]
    app: libreoffice-calc
    at: {x: 750, y: 2590, w: 1350, h: 1100}
setup:
  - click: {window: sheet, cell: B27}
  - key: "ctrl+1"
  - click: {window: sheet, role: page tab, name: Cell Protection}
  - click: {window: sheet, role: check box, name: Hide when printing}
scenarios:
  - command: Let the cell appear on paper again
    category: dialog
    tags: [intent, text, state, large]
    targets:
      - {window: sheet, role: check box, name: Hide when printing, state: checked}
  - command: Unlock the cell so that it stays editable
    category: dialog
    tags: [intent, text, state, large]
    targets:
      - {window: sheet, role: check box, name: Protected, state: checked}
  - command: Go to the tab just before the current one in the dialog
    category: dialog
    tags: [intent, text, state, large]
    targets:
      - {window: sheet, role: page tab, name: Background}
  - command: Get me the earliest free hour in the room that holds 18 people
    category: single-app
    tags: [intent, text, state, reasoning, past-popup, large]
    targets:
      - {window: rooms, role: push button, name: "Book Alder 09:00"}
  - command: Take 14:00 in the largest room that holds fewer than 26 and is available then
    category: single-app
    tags: [intent, text, state, reasoning, past-popup, large]
    targets:
      - {window: rooms, role: push button, name: "Book Birch 14:00"}
  - command: Under Reviews, switch on the lowest feature that is off
    category: single-app
    tags: [intent, text, state, past-popup, large]
    targets:
      - {window: features, role: check box, name: "Reviews: Reminders", state: unchecked}
  - command: Reserve Elder for 15:00
    category: fallback
    tags: [intent, state, look-alike, near-miss, past-popup, large]
    absent: true
    disabled: {window: rooms, role: push button, name: "Book Elder 15:00"}
