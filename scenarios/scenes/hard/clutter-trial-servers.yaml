version: 1
split: dev
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 0, w: 3840, h: 2160}
    - {x: 0, y: 2160, w: 3840, h: 2160}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: plan
    run: [inkscape, Work/Drawings/depot-north.svg]
    at: {x: 1350, y: 2510, w: 2080, h: 1400}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/invoices.db]
    at: {x: 1450, y: 390, w: 1000, h: 900}
  - id: report
    run: [evince, Work/Documents/quarterly-report.pdf]
    at: {x: 2480, y: 400, w: 800, h: 900}
  - id: scans
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/Scans]
    at: {x: 780, y: 430, w: 775, h: 920}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 850, y: 1090, w: 800, h: 700}
  - id: trial
    run: [chromium, "--app=file://~/Work/Web/servers-2.html"]
    at: {x: 1380, y: 670, w: 760, h: 720}
  - id: inbox
    run: [chromium, "--app=file://~/Work/Web/mail-2.html"]
    at: {x: 2310, y: 1010, w: 880, h: 740}
  - id: config
    run: [kate, --startanon, Work/shop/config/production.ini, Work/shop/config/production-2.ini, Work/shop/config/staging.ini, Work/shop/config/staging-2.ini]
    at: {x: 2190, y: 430, w: 1000, h: 560}
  - id: log
    run: [mousepad, --disable-server, Work/shop/logs/2025-03-13.log]
    at: {x: 1530, y: 1400, w: 700, h: 400}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: report
  - focus: scans
  - focus: backup
  - focus: trial
  - focus: inbox
  - focus: config
  - focus: log
  - key: ctrl+r
scenarios:
  - command: Treat what I search for as a regex
    category: dialog
    tags: [intent, text, clutter, large]
    targets:
      - {window: log, role: check box, name: Regular expression}
  - command: Ignore matches that are only part of a word
    category: dialog
    tags: [intent, text, clutter, large]
    targets:
      - {window: log, role: check box, name: Match whole word}
  - command: Lock the ledger server that uses the most memory
    category: single-app
    tags: [intent, icon, reasoning, look-alike, small-icon, clutter, past-popup, large]
    targets:
      - {window: trial, role: push button, name: Lock ledger-eu-02}
  - command: Tick Update for the one billing server on version 2.14.1 that lacks it
    category: single-app
    tags: [intent, icon, state, look-alike, clutter, past-popup, large]
    targets:
      - {window: trial, role: check box, name: Update billing-us-02, state: unchecked}
  - command: Flag Bram Quillfeather's rota email
    category: single-app
    tags: [intent, icon, look-alike, small-icon, clutter, past-popup, large]
    targets:
      - {window: inbox, role: push button, name: Flag message 19}
  - command: Select invoices-2025-01-final.txt in the Scans folder
    category: single-app
    tags: [quoted, text, named, look-alike, partly-covered, clutter, past-popup, large]
    targets:
      - window: scans
        box: {x: 1044, y: 826, w: 336, h: 21}
        expect: [{widget: {window: scans, role: label, starts: invoices-2025-01-final.txt}}]
  - command: Restart billing-eu-01
    category: fallback
    tags: [intent, look-alike, clutter, near-miss, large]
    absent: true
  - command: Take the tool that joins two shapes with a connector in Inkscape
    category: single-app
    tags: [intent, icon, named, large, small-icon, clutter, past-popup]
    targets:
      - {window: plan, role: radio button, description: "Create diagram connectors (O)"}
