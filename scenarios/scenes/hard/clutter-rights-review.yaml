version: 1
split: dev
desktop:
  size: 8160x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 6000, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: diagram
    run: [soffice, --nologo, Work/Drawings/order-flow.fodg]
    app: libreoffice-draw
    at: {x: 140, y: 1720, w: 1940, h: 1480}
  - id: figures
    run: [soffice, --nologo, Work/Sheets/budget.fods]
    app: libreoffice-calc
    at: {x: 6040, y: 1430, w: 2040, h: 1380}
  - id: plan
    run: [inkscape, Work/Drawings/depot-south.svg]
    at: {x: 60, y: 160, w: 2060, h: 1380}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/shop/src]
    at: {x: 6410, y: 370, w: 775, h: 920}
  - id: report
    run: [evince, Work/Documents/quarterly-report.pdf]
    at: {x: 2280, y: 2060, w: 800, h: 900}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/stock.db]
    at: {x: 4030, y: 2060, w: 1000, h: 900}
  - id: log
    run: [mousepad, --disable-server, Work/shop/logs/2025-03-14.log]
    at: {x: 2330, y: 1030, w: 700, h: 800}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 2940, y: 2210, w: 800, h: 700}
  - id: rights
    run: [chromium, "--app=file://~/Work/Web/permissions.html"]
    at: {x: 2900, y: 1240, w: 980, h: 740}
  - id: board
    run: [chromium, "--app=file://~/Work/Web/tickets.html"]
    at: {x: 3860, y: 1090, w: 1120, h: 640}
  - id: code
    run: [kate, --startanon, Work/shop/src/refund.c, Work/shop/src/refunds.c, Work/shop/src/refund_v2.c, Work/shop/src/refund_store.c, Work/shop/src/refund.h]
    at: {x: 4880, y: 2160, w: 1000, h: 760}
  - id: note
    run: [mousepad, --disable-server, Work/Handover/access-requests.txt]
    at: {x: 3430, y: 2000, w: 680, h: 300}
  - id: sums
    run: [galculator]
    at: {x: 6930, y: 570, w: 400, h: 400}
  - id: science
    run: [kcalc]
    at: {x: 4330, y: 1710, w: 700, h: 400}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: log
  - focus: backup
  - focus: rights
  - focus: board
  - focus: code
  - focus: note
  - focus: sums
  - focus: science
scenarios:
  - command: Grant the access request that was agreed
    category: single-app
    tags: [intent, icon, look-alike, reasoning, cross-window, large, clutter]
    targets:
      - {window: rights, role: check box, name: "Export: Odaline Pemberlark", state: unchecked}
  - command: Take Admin away from the only admin in Legal
    category: single-app
    tags: [intent, icon, state, reasoning, large, clutter]
    targets:
      - {window: rights, role: check box, name: "Admin: Odaline Pemberlark", state: checked}
  - command: Let Corvin Quillweather edit
    category: single-app
    tags: [intent, icon, look-alike, large, clutter]
    targets:
      - {window: rights, role: check box, name: "Edit: Corvin Quillweather", state: unchecked}
  - command: Move the urgent backlog ticket with the most points to the next column
    category: single-app
    tags: [intent, icon, reasoning, look-alike, small-icon, large, clutter]
    targets:
      - {window: board, role: push button, name: Forward T-433}
  - command: Select customer_v2.c in the file manager
    category: single-app
    tags: [quoted, text, look-alike, partly-covered, large, clutter]
    targets:
      - window: source
        box: {x: 6674, y: 619, w: 256, h: 21}
        expect: [{widget: {window: source, role: label, starts: customer_v2.c}}]
  - command: Give Odaline Tindlewick the right to share
    category: fallback
    tags: [intent, look-alike, state, large, clutter, near-miss]
    absent: true
    disabled: {window: rights, role: check box, name: "Share: Odaline Tindlewick"}
  - command: Switch to the tab with version 2 of the refund code
    category: single-app
    tags: [intent, text, look-alike, large, clutter]
    targets:
      - {window: code, role: page tab, name: refund_v2.c}
  - command: Have Draw give shapes a shadow
    category: single-app
    tags: [intent, icon, named, large, small-icon, clutter]
    targets:
      - {window: diagram, role: toggle button, name: Shadow}
