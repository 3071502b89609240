version: 1
split: dev
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/stock.db]
    at: {x: 2500, y: 90, w: 1000, h: 900}
  - id: report
    run: [evince, Work/Documents/quarterly-report.pdf]
    at: {x: 3000, y: 1000, w: 800, h: 900}
  - id: scans
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/Scans]
    at: {x: 300, y: 150, w: 775, h: 920}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 120, y: 1250, w: 800, h: 700}
  - id: rooms
    run: [chromium, "--app=file://~/Work/Web/rooms.html"]
    at: {x: 900, y: 480, w: 920, h: 430}
  - id: code
    run: [kate, --startanon, Work/shop/src/invoice.c, Work/shop/src/invoices.c, Work/shop/src/invoice_v2.c, Work/shop/src/invoice_store.c]
    at: {x: 1650, y: 1150, w: 1000, h: 760}
  - id: science
    run: [kcalc]
    at: {x: 850, y: 1500, w: 700, h: 400}
  - id: live
    run: [chromium, "--app=file://~/Work/Web/settings.html"]
    at: {x: 1900, y: 380, w: 760, h: 520}
  - id: note
    run: [mousepad, --disable-server, Work/Handover/workshop-room.txt]
    at: {x: 2560, y: 700, w: 640, h: 280}
  - id: log
    run: [mousepad, --disable-server, Work/shop/logs/2025-03-12.log]
    at: {x: 900, y: 960, w: 700, h: 520}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: report
  - focus: scans
  - focus: backup
  - focus: rooms
  - focus: code
  - focus: science
  - focus: live
  - focus: note
  - focus: log
  - key: ctrl+r
scenarios:
  - command: Book the room for the workshop, as my note describes
    category: single-app
    tags: [quoted, text, reasoning, cross-window, large, clutter, past-popup]
    targets:
      - {window: rooms, role: push button, name: "Book Larch 12:00"}
  - command: Reserve Elm for three in the afternoon
    category: single-app
    tags: [intent, text, look-alike, large, clutter, past-popup]
    targets:
      - {window: rooms, role: push button, name: "Book Elm 15:00"}
  - command: Switch on the late payment alert that is still off
    category: single-app
    tags: [intent, icon, look-alike, state, large, clutter, past-popup]
    targets:
      - {window: live, role: check box, name: "Text messages: Late payment", state: unchecked}
      - window: live
        box: {x: 2232, y: 524, w: 190, h: 19}
        expect: [{widget: {window: live, role: check box, name: "Text messages: Late payment"}, state: focused}]
  - command: Make the search tell capitals from small letters
    category: dialog
    tags: [intent, text, large, clutter]
    targets:
      - {window: log, role: check box, name: Match case}
  - command: Untick the only option that is ticked in the dialog
    category: dialog
    tags: [intent, text, state, large, clutter]
    targets:
      - {window: log, role: check box, name: Wrap around, state: checked}
  - command: In Dolphin, select the 893-byte file
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, large, clutter, past-popup]
    targets:
      - window: scans
        box: {x: 564, y: 651, w: 336, h: 21}
        expect: [{widget: {window: scans, role: label, starts: invoices-2025-02-final2.txt}}]
  - command: Book Elder at 15:00
    category: fallback
    tags: [quoted, look-alike, large, clutter, near-miss]
    absent: true
    disabled: {window: rooms, role: push button, name: "Book Elder 15:00"}
