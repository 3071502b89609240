version: 1
split: dev
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 1200, w: 3840, h: 2160}
    - {x: 3840, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: diagram
    run: [soffice, --nologo, Work/Drawings/order-flow.fodg]
    app: libreoffice-draw
    at: {x: 3940, y: 720, w: 1980, h: 1480}
  - id: figures
    run: [soffice, --nologo, Work/Sheets/rota.fods]
    app: libreoffice-calc
    at: {x: 3870, y: 2350, w: 2060, h: 1400}
  - id: report
    run: [evince, Work/Documents/quarterly-report.pdf]
    at: {x: 1240, y: 1930, w: 800, h: 900}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 2910, y: 1920, w: 800, h: 700}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/invoices.db]
    at: {x: 2710, y: 2510, w: 1000, h: 780}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/Scans]
    at: {x: 1270, y: 2370, w: 775, h: 920}
  - id: servers
    run: [chromium, "--app=file://~/Work/Web/servers.html"]
    at: {x: 1870, y: 1970, w: 760, h: 720}
  - id: log
    run: [mousepad, --disable-server, Work/shop/logs/2025-03-13.log]
    at: {x: 2650, y: 2050, w: 620, h: 500}
  - id: science
    run: [kcalc]
    at: {x: 1850, y: 2720, w: 700, h: 400}
  - id: sums
    run: [galculator]
    at: {x: 2522, y: 2890, w: 400, h: 400}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: files
  - focus: servers
  - focus: log
  - focus: science
  - focus: sums
scenarios:
  - command: Of the servers that run the service with the ERROR in the log, restart the one under most load
    category: single-app
    tags: [intent, icon, reasoning, cross-window, look-alike, clutter, large]
    targets:
      - {window: servers, role: push button, name: Restart search-eu-11}
  - command: Show me the logs of ledger-us-10
    category: single-app
    tags: [intent, icon, look-alike, small-icon, clutter, large]
    targets:
      - {window: servers, role: push button, name: Logs ledger-us-10}
  - command: In Dolphin, select invoices-2025-02-final2.txt
    category: single-app
    tags: [quoted, text, named, look-alike, partly-covered, clutter, large]
    targets:
      - window: files
        box: {x: 1534, y: 2871, w: 316, h: 21}
        expect: [{widget: {window: files, role: label, starts: invoices-2025-02-final2.txt}}]
  - command: Wipe KCalc's memory
    category: single-app
    tags: [intent, text, named, partly-covered, clutter, large]
    targets:
      - {window: science, role: push button, name: MC}
  - command: Pause basket-eu-01
    category: fallback
    tags: [intent, look-alike, clutter, near-miss, large]
    absent: true
    disabled: {window: servers, role: push button, name: Pause basket-eu-01}
  - command: In the database table, click the amount of INV-20717
    category: single-app
    tags: [intent, text, look-alike, clutter, large]
    targets:
      - {window: database, role: cell, name: "8903.4"}
  - command: Reset the calculator completely
    category: ambiguous
    tags: [intent, text, by-focus, clutter, large]
    targets:
      - {window: sums, role: toggle button, name: AC}
  - command: Open the function wizard in Calc
    category: single-app
    tags: [intent, icon, named, large, small-icon, clutter]
    targets:
      - {window: figures, role: push button, name: Function Wizard}
