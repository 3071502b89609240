version: 1
split: dev
desktop:
  size: 2560x1440
  background: "#5b4f63"
  icons: breeze
windows:
  - id: report
    run: [evince, Work/Documents/quarterly-report.pdf]
    at: {x: 20, y: 500, w: 800, h: 900}
  - id: science
    run: [kcalc]
    at: {x: 1840, y: 20, w: 700, h: 400}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 1740, y: 380, w: 800, h: 700}
  - id: scans
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/Scans]
    at: {x: 1020, y: 40, w: 775, h: 920}
  - id: north
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 90, y: 130, w: 1060, h: 860}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/invoices.db]
    at: {x: 1540, y: 560, w: 1000, h: 860}
  - id: log
    run: [mousepad, --disable-server, Work/shop/logs/2025-03-14.log]
    at: {x: 330, y: 1010, w: 700, h: 410}
  - id: sums
    run: [galculator]
    at: {x: 1100, y: 990, w: 400, h: 400}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: log
  - focus: sums
  - click: {window: sums, role: menu, name: View}
scenarios:
  - command: Give the calculator its scientific keys
    category: dialog
    tags: [intent, text, clutter]
    targets:
      - {window: sums, role: radio menu item, name: Scientific Mode}
  - command: Hide the calculator's menu bar
    category: dialog
    tags: [intent, text, clutter]
    targets:
      - {window: sums, role: check menu item, name: Show menu bar}
  - command: Remind Oddlecombe Farms about the bigger of their two unpaid invoices
    category: single-app
    tags: [quoted, text, reasoning, look-alike, clutter, past-popup]
    targets:
      - {window: north, role: push button, name: Remind INV-20969}
  - command: One ticked invoice is not disputed. Download it
    category: single-app
    tags: [intent, icon, state, look-alike, clutter, past-popup]
    targets:
      - {window: north, role: push button, name: Download INV-20934}
  - command: In Dolphin, select the signed copy of invoices-2025-03
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, clutter, past-popup]
    targets:
      - window: scans
        box: {x: 1284, y: 646, w: 256, h: 21}
        expect: [{widget: {window: scans, role: label, starts: invoices-2025-03-signed.txt}}]
  - command: In DB Browser, click the due date of INV-20732
    category: single-app
    tags: [intent, text, named, look-alike, clutter, past-popup]
    targets:
      - {window: database, role: cell, name: "2025-01-16"}
  - command: In Dolphin, pick the second final version of the March receipt
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, clutter, past-popup]
    targets:
      - window: scans
        box: {x: 1284, y: 877, w: 256, h: 21}
        expect: [{widget: {window: scans, role: label, starts: receipt-2025-03-final2.txt}}]
