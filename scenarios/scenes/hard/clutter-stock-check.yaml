version: 1
split: dev
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: report
    run: [evince, Work/Documents/quarterly-report.pdf]
    at: {x: 10, y: 760, w: 800, h: 900}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/shop/src]
    at: {x: 4560, y: 1800, w: 775, h: 920}
  - id: board
    run: [chromium, "--app=file://~/Work/Web/tickets.html"]
    at: {x: 2470, y: 1910, w: 1120, h: 640}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/stock.db]
    at: {x: 540, y: 920, w: 1000, h: 900}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 160, y: 2230, w: 800, h: 700}
  - id: sheet
    run: [mousepad, --disable-server, Work/Compare/prices-a.csv]
    at: {x: 1420, y: 780, w: 560, h: 760}
  - id: science
    run: [kcalc]
    at: {x: 950, y: 3140, w: 700, h: 400}
  - id: sums
    run: [galculator]
    at: {x: 1622, y: 3270, w: 400, h: 400}
  - id: note
    run: [mousepad, --disable-server, Work/Handover/stock-count.txt]
    at: {x: 1400, y: 2750, w: 660, h: 300}
  - id: code
    run: [kate, --startanon, Work/shop/src/basket.c, Work/shop/src/baskets.c]
    at: {x: 5080, y: 2000, w: 650, h: 740}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: backup
  - focus: sheet
  - focus: science
  - focus: sums
  - focus: note
  - focus: code
scenarios:
  - command: Click the stock figure that my count says must be corrected
    category: single-app
    tags: [intent, text, reasoning, cross-window, look-alike, large, clutter]
    targets:
      - {window: database, role: cell, name: "133"}
  - command: Select the shelf cell of item S3333
    category: single-app
    tags: [intent, text, look-alike, large, clutter]
    targets:
      - {window: database, role: cell, name: B9}
  - command: Send Brom Tindlewick's earliest-due ticket in Review back a column
    category: single-app
    tags: [intent, icon, reasoning, small-icon, large, clutter]
    targets:
      - {window: board, role: push button, name: Back T-426}
  - command: Store the number in the memory of KCalc
    category: single-app
    tags: [intent, text, named, partly-covered, large, clutter]
    targets:
      - {window: science, role: push button, name: MS}
  - command: Pick order_store.c in the file manager
    category: single-app
    tags: [quoted, text, look-alike, partly-covered, large, clutter]
    targets:
      - window: source
        box: {x: 4824, y: 2238, w: 256, h: 21}
        expect: [{widget: {window: source, role: label, starts: order_store.c}}]
  - command: Open the Search menu of the window that lists prices separated by commas
    category: ambiguous
    tags: [quoted, text, by-content, large, clutter]
    targets:
      - {window: sheet, role: menu, name: Search}
  - command: Move T-415 back a column
    category: fallback
    tags: [intent, look-alike, large, clutter, near-miss]
    absent: true
    disabled: {window: board, role: push button, name: Back T-415}
