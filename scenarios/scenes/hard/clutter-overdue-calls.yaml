version: 1
split: dev
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 2160, w: 3840, h: 2160}
    - {x: 0, y: 0, w: 3840, h: 2160}
  wallpaper: Wallpapers/pebbles.png
  icons: breeze
windows:
  - id: plan
    run: [inkscape, Work/Drawings/depot-north.svg]
    at: {x: 1230, y: 90, w: 1940, h: 1460}
  - id: report
    run: [evince, Work/Documents/quarterly-report.pdf]
    at: {x: 300, y: 2740, w: 800, h: 900}
  - id: science
    run: [kcalc]
    at: {x: 2120, y: 2260, w: 700, h: 400}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 2020, y: 2620, w: 800, h: 700}
  - id: scans
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/Scans]
    at: {x: 1300, y: 2280, w: 775, h: 920}
  - id: north
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 370, y: 2370, w: 1060, h: 860}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/invoices.db]
    at: {x: 1820, y: 2800, w: 1000, h: 860}
  - id: log
    run: [mousepad, --disable-server, Work/shop/logs/2025-03-14.log]
    at: {x: 610, y: 3250, w: 700, h: 410}
  - id: sums
    run: [galculator]
    at: {x: 1380, y: 3230, w: 400, h: 400}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: log
  - focus: sums
  - click: {window: sums, role: menu, name: View}
scenarios:
  - command: Give the calculator its scientific keys
    category: dialog
    tags: [intent, text, clutter, large]
    targets:
      - {window: sums, role: radio menu item, name: Scientific Mode}
  - command: Hide the calculator's menu bar
    category: dialog
    tags: [intent, text, clutter, large]
    targets:
      - {window: sums, role: check menu item, name: Show menu bar}
  - command: Remind Oddlecombe Farms about the bigger of their two unpaid invoices
    category: single-app
    tags: [quoted, text, reasoning, look-alike, clutter, past-popup, large]
    targets:
      - {window: north, role: push button, name: Remind INV-20969}
  - command: One ticked invoice is not disputed. Download it
    category: single-app
    tags: [intent, icon, state, look-alike, clutter, past-popup, large]
    targets:
      - {window: north, role: push button, name: Download INV-20934}
  - command: In Dolphin, select the signed copy of invoices-2025-03
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, clutter, past-popup, large]
    targets:
      - window: scans
        box: {x: 1564, y: 2886, w: 256, h: 21}
        expect: [{widget: {window: scans, role: label, starts: invoices-2025-03-signed.txt}}]
  - command: In DB Browser, click the due date of INV-20732
    category: single-app
    tags: [intent, text, named, look-alike, clutter, past-popup, large]
    targets:
      - {window: database, role: cell, name: "2025-01-16"}
  - command: In Dolphin, pick the second final version of the March receipt
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, clutter, past-popup, large]
    targets:
      - window: scans
        box: {x: 1564, y: 3117, w: 256, h: 21}
        expect: [{widget: {window: scans, role: label, starts: receipt-2025-03-final2.txt}}]
  - command: Take Inkscape's eyedropper
    category: single-app
    tags: [intent, icon, named, large, small-icon, clutter, past-popup]
    targets:
      - {window: plan, role: radio button, description: "Pick colors from image (D)"}
