version: 1
split: test
desktop:
  size: 2560x1440
  background: "#6a5f55"
  icons: breeze
windows:
  - id: sheet
    run: [soffice, --nologo, Projects/Sheets/bills.fods]
    app: libreoffice-calc
    at: {x: 30, y: 40, w: 1350, h: 1100}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, dolphin, --new-window, Projects/Receipts]
    at: {x: 1700, y: 30, w: 820, h: 1000}
  - id: compare
    run: [meld, Projects/Compare/terms-a.txt, Projects/Compare/terms-b.txt]
    at: {x: 1390, y: 1040, w: 1150, h: 380}
setup:
  - click: {window: sheet, cell: F23}
scenarios:
  - command: Move to the amount in the current cell's row
    category: single-app
    tags: [intent, text, state]
    targets:
      - {window: sheet, cell: D23}
  - command: Among the bills with the same status as the row I am on, select the id of the one due first
    category: single-app
    tags: [intent, text, state, reasoning]
    targets:
      - {window: sheet, cell: A15}
  - command: Switch to the old version of the sheet that is showing
    category: single-app
    tags: [intent, text, state, look-alike]
    targets:
      - {window: sheet, role: page tab, name: "2025 Q1 old"}
  - command: The supplier in my current row has one other bill. Select its due date
    category: single-app
    tags: [intent, text, state, reasoning, look-alike]
    targets:
      - {window: sheet, cell: C20}
  - command: Show one more digit after the decimal point
    category: single-app
    tags: [intent, icon, small-icon]
    targets:
      - {window: sheet, role: push button, name: Add Decimal Place}
  - command: Start a search in the window that lists the refund files
    category: ambiguous
    tags: [intent, icon, by-content, small-icon]
    targets:
      - {window: files, role: check box, name: Search}
  - command: Split the current cell back into separate cells
    category: fallback
    tags: [intent, state, small-icon, near-miss]
    absent: true
    disabled: {window: sheet, role: push button, name: Unmerge Cells}
