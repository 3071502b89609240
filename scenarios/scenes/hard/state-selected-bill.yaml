version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: plan
    run: [inkscape, Projects/Drawings/garden-west.svg]
    at: {x: 3890, y: 860, w: 2080, h: 1360}
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 110, y: 2260, w: 2000, h: 1440}
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 20, y: 20, w: 2060, h: 1060}
  - id: sheet
    run: [soffice, --nologo, Projects/Sheets/bills.fods]
    app: libreoffice-calc
    at: {x: 370, y: 1120, w: 1350, h: 1100}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, dolphin, --new-window, Projects/Receipts]
    at: {x: 2610, y: 950, w: 820, h: 1000}
  - id: compare
    run: [meld, Projects/Compare/terms-a.txt, Projects/Compare/terms-b.txt]
    at: {x: 3170, y: 2320, w: 1150, h: 380}
setup:
  - click: {window: sheet, cell: F23}
scenarios:
  - command: Move to the amount in the current cell's row
    category: single-app
    tags: [intent, text, state, large]
    targets:
      - {window: sheet, cell: D23}
  - command: Among the bills with the same status as the row I am on, select the id of the one due first
    category: single-app
    tags: [intent, text, state, reasoning, large]
    targets:
      - {window: sheet, cell: A15}
  - command: Switch to the old version of the sheet that is showing
    category: single-app
    tags: [intent, text, state, look-alike, large]
    targets:
      - {window: sheet, role: page tab, name: "2025 Q1 old"}
  - command: The supplier in my current row has one other bill. Select its due date
    category: single-app
    tags: [intent, text, state, reasoning, look-alike, large]
    targets:
      - {window: sheet, cell: C20}
  - command: Show one more digit after the decimal point
    category: single-app
    tags: [intent, icon, small-icon, large]
    targets:
      - {window: sheet, role: push button, name: Add Decimal Place}
  - command: Start a search in the window that lists the refund files
    category: ambiguous
    tags: [intent, icon, by-content, small-icon, large]
    targets:
      - {window: files, role: check box, name: Search}
  - command: Split the current cell back into separate cells
    category: fallback
    tags: [intent, state, small-icon, near-miss, large]
    absent: true
    disabled: {window: sheet, role: push button, name: Unmerge Cells}
