version: 1
split: dev
desktop:
  size: 7680x1440
  monitors:
    - {x: 0, y: 0, w: 2560, h: 1440}
    - {x: 2560, y: 0, w: 2560, h: 1440}
    - {x: 5120, y: 0, w: 2560, h: 1440}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: sheet
    run: [soffice, --nologo, Work/Sheets/invoices.fods]
    app: libreoffice-calc
    at: {x: 2900, y: 200, w: 1400, h: 1040}
  - id: south
    run: [chromium, "--app=file://~/Work/Web/invoices-2.html"]
    at: {x: 700, y: 300, w: 1060, h: 880}
  - id: north
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 6200, y: 180, w: 1060, h: 880}
  - id: code
    run: [kate, --startanon, Work/shop/src/order.c, Work/shop/src/order_store.c]
    at: {x: 5200, y: 560, w: 900, h: 760}
scenarios:
  - command: On the left monitor, download the invoice that is due on the same day as INV-20484 in the spreadsheet
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning, cross-window]
    targets:
      - {window: south, role: push button, name: Download INV-20958}
  - command: On the left monitor, send a reminder for the largest unpaid Wickerfold North invoice in view
    category: multi-window
    tags: [intent, text, named, large, place, reasoning]
    targets:
      - {window: south, role: push button, name: Remind INV-20976}
  - command: In the spreadsheet, select the due date of the largest disputed invoice
    category: single-app
    tags: [intent, text, named, large, reasoning]
    targets:
      - {window: sheet, cell: C31}
  - command: Build a pivot table from the spreadsheet
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: sheet, role: push button, name: Pivot Table}
  - command: Tick INV-20963 on the left monitor
    category: multi-window
    tags: [intent, icon, large, place, look-alike]
    targets:
      - {window: south, role: check box, name: Select INV-20963}
  - command: Open the Edit menu
    category: ambiguous
    tags: [quoted, text, large, by-focus]
    targets:
      - {window: code, role: menu item, name: Edit}
  - command: Send a reminder for INV-20958 on the right monitor
    category: fallback
    tags: [intent, large, place, look-alike, near-miss]
    absent: true
    disabled: {window: north, role: push button, name: Remind INV-20958}
