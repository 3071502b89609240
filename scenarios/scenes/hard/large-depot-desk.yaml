version: 1
split: dev
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: sheet
    run: [soffice, --nologo, Work/Sheets/invoices.fods]
    app: libreoffice-calc
    at: {x: 60, y: 50, w: 1350, h: 1020}
  - id: plan
    run: [inkscape, Work/Drawings/depot-north.svg]
    at: {x: 2300, y: 90, w: 1450, h: 1000}
  - id: code
    run: [kate, --startanon, Work/shop/src/order.c, Work/shop/src/orders.c, Work/shop/src/order_v2.c]
    at: {x: 1380, y: 240, w: 880, h: 760}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, -t, invoices, Work/trade.db]
    at: {x: 160, y: 1220, w: 1100, h: 820}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, dolphin, --new-window, Work/Scans]
    at: {x: 2760, y: 1140, w: 900, h: 980}
  - id: web
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 1400, y: 1160, w: 1240, h: 900}
scenarios:
  - command: Send a reminder for the largest unpaid invoice shown on the North page
    category: single-app
    tags: [intent, text, named, large, reasoning]
    targets:
      - {window: web, role: push button, name: Remind INV-20913}
  - command: Pick Inkscape's tool for drawing spirals
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: plan, role: radio button, description: Create spirals (I)}
  - command: Switch to the orders.c tab
    category: single-app
    tags: [quoted, text, named, large, look-alike]
    targets:
      - {window: code, role: page tab, name: orders.c}
  - command: Select the amount of INV-20464
    category: ambiguous
    tags: [intent, text, large, look-alike, by-content]
    targets:
      - {window: sheet, cell: D24}
  - command: Print the table that lists INV-20733
    category: ambiguous
    tags: [intent, icon, large, small-icon, by-content]
    targets:
      - {window: database, role: push button, name: Print}
  - command: On the North page, download the invoice that is due on the same day as INV-20453 in the spreadsheet
    category: single-app
    tags: [intent, icon, named, large, small-icon, reasoning, cross-window]
    targets:
      - {window: web, role: push button, name: Download INV-20928}
  - command: Press Import on the North page
    category: fallback
    tags: [quoted, large, near-miss]
    absent: true
    disabled: {window: web, role: push button, name: Import}
