version: 1
split: dev
desktop:
  size: 5120x1440
  monitors:
    - {x: 0, y: 0, w: 2560, h: 1440}
    - {x: 2560, y: 0, w: 2560, h: 1440}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: left
    run: [soffice, --nologo, Work/Sheets/invoices.fods]
    app: libreoffice-calc
    at: {x: 90, y: 110, w: 1350, h: 1040}
  - id: right
    run: [soffice, --nologo, Work/Sheets/invoices-2.fods]
    app: libreoffice-calc
    at: {x: 3660, y: 260, w: 1350, h: 1040}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, -t, budget, Work/trade.db]
    at: {x: 1520, y: 300, w: 980, h: 1020}
  - id: note
    run: [mousepad, --disable-server, Work/Jottings/phone-calls.txt]
    at: {x: 2720, y: 140, w: 760, h: 420}
scenarios:
  - command: In the spreadsheet on the right monitor, select the one due date that differs from the copy on the left monitor
    category: multi-window
    tags: [intent, text, large, place, reasoning, cross-window]
    targets:
      - {window: right, cell: C23}
  - command: Show one more decimal place in the spreadsheet on the left monitor
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: left, role: push button, name: Add Decimal Place}
  - command: Make the text wrap inside its cell in the right-hand spreadsheet
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: right, role: push button, name: Wrap Text}
  - command: In the left spreadsheet, select the amount of the unpaid invoice that fell due first
    category: multi-window
    tags: [intent, text, named, large, place, reasoning]
    targets:
      - {window: left, cell: D17}
  - command: Find out who rang without leaving a name, and select that customer's name on the matching invoice in the left spreadsheet
    category: multi-window
    tags: [intent, text, named, large, place, reasoning, cross-window]
    targets:
      - {window: left, cell: B25}
  - command: Reload the rows of the database table
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: database, role: push button, name: Refresh}
  - command: Commit my edits to the database
    category: fallback
    tags: [intent, large, near-miss]
    absent: true
    disabled: {window: database, role: push button, name: Write Changes}
