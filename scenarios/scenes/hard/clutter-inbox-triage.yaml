version: 1
split: dev
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: report
    run: [evince, Work/Documents/quarterly-report.pdf]
    at: {x: 3560, y: 1090, w: 800, h: 900}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/invoices.db]
    at: {x: 30, y: 990, w: 1000, h: 900}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/shop/src]
    at: {x: 3040, y: 1630, w: 800, h: 860}
  - id: science
    run: [kcalc]
    at: {x: 400, y: 2730, w: 700, h: 400}
  - id: inbox
    run: [chromium, "--app=file://~/Work/Web/mail.html"]
    at: {x: 240, y: 1220, w: 880, h: 740}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 3600, y: 1770, w: 800, h: 700}
  - id: code
    run: [kate, --startanon, Work/shop/src/order.c, Work/shop/src/orders.c, Work/shop/src/order_v2.c, Work/shop/src/order_store.c]
    at: {x: 3010, y: 1100, w: 900, h: 600}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: source
  - focus: science
  - focus: inbox
  - focus: backup
  - focus: code
  - click: {window: code, role: menu item, name: Edit}
scenarios:
  - command: Paste whatever I last selected
    category: dialog
    tags: [intent, text, look-alike, clutter, large]
    targets:
      - {window: code, role: menu item, name: Paste Selection}
  - command: Lock this file against accidental edits
    category: dialog
    tags: [intent, text, clutter, large]
    targets:
      - {window: code, role: menu item, name: Read Only Mode}
  - command: Archive the stock count results that Tessaly Pemberlark sent
    category: single-app
    tags: [intent, icon, look-alike, small-icon, clutter, past-popup, large]
    targets:
      - {window: inbox, role: push button, name: Archive message 4}
  - command: Delete the biggest of the emails about a delivery moving to Tuesday
    category: single-app
    tags: [intent, icon, reasoning, look-alike, clutter, past-popup, large]
    targets:
      - {window: inbox, role: push button, name: Delete message 1}
  - command: Open the older of my two unread emails
    category: single-app
    tags: [intent, text, state, reasoning, clutter, past-popup, large]
    targets:
      - {window: inbox, role: link, name: Open message 26}
  - command: Select shipments.c in the file manager
    category: single-app
    tags: [quoted, text, look-alike, partly-covered, clutter, past-popup, large]
    targets:
      - window: source
        box: {x: 3304, y: 2320, w: 296, h: 21}
        expect: [{widget: {window: source, role: label, starts: shipments.c}}]
  - command: Choose Copy as HTML
    category: fallback
    tags: [quoted, clutter, near-miss, large]
    absent: true
    disabled: {window: code, role: menu item, name: Copy as HTML}
