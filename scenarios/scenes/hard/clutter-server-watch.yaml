version: 1
split: dev
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: report
    run: [evince, Work/Documents/quarterly-report.pdf]
    at: {x: 30, y: 40, w: 800, h: 900}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 1700, y: 30, w: 800, h: 700}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/invoices.db]
    at: {x: 1500, y: 620, w: 1000, h: 780}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/Scans]
    at: {x: 60, y: 480, w: 775, h: 920}
  - id: servers
    run: [chromium, "--app=file://~/Work/Web/servers.html"]
    at: {x: 660, y: 80, w: 760, h: 720}
  - id: log
    run: [mousepad, --disable-server, Work/shop/logs/2025-03-13.log]
    at: {x: 1440, y: 160, w: 620, h: 500}
  - id: science
    run: [kcalc]
    at: {x: 640, y: 830, w: 700, h: 400}
  - id: sums
    run: [galculator]
    at: {x: 1312, y: 1000, w: 400, h: 400}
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
    tags: [intent, icon, reasoning, cross-window, look-alike, clutter]
    targets:
      - {window: servers, role: push button, name: Restart search-eu-11}
  - command: Show me the logs of ledger-us-10
    category: single-app
    tags: [intent, icon, look-alike, small-icon, clutter]
    targets:
      - {window: servers, role: push button, name: Logs ledger-us-10}
  - command: In Dolphin, select invoices-2025-02-final2.txt
    category: single-app
    tags: [quoted, text, named, look-alike, partly-covered, clutter]
    targets:
      - window: files
        box: {x: 324, y: 981, w: 316, h: 21}
        expect: [{widget: {window: files, role: label, starts: invoices-2025-02-final2.txt}}]
  - command: Wipe KCalc's memory
    category: single-app
    tags: [intent, text, named, partly-covered, clutter]
    targets:
      - {window: science, role: push button, name: MC}
  - command: Pause basket-eu-01
    category: fallback
    tags: [intent, look-alike, clutter, near-miss]
    absent: true
    disabled: {window: servers, role: push button, name: Pause basket-eu-01}
  - command: In the database table, click the amount of INV-20717
    category: single-app
    tags: [intent, text, look-alike, clutter]
    targets:
      - {window: database, role: cell, name: "8903.4"}
  - command: Reset the calculator completely
    category: ambiguous
    tags: [intent, text, by-focus, clutter]
    targets:
      - {window: sums, role: toggle button, name: AC}
