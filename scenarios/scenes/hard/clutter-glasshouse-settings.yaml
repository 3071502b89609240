version: 1
split: test
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/Handover/plants.db]
    at: {x: 30, y: 20, w: 1000, h: 900}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 1540, y: 30, w: 1000, h: 1000}
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 20, y: 500, w: 775, h: 920}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 1750, y: 730, w: 800, h: 700}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 1130, y: 760, w: 800, h: 560}
  - id: live
    run: [chromium, "--app=file://~/Projects/Web/settings.html"]
    at: {x: 620, y: 200, w: 760, h: 570}
  - id: terms
    run: [meld, Projects/Compare/terms-a.txt, Projects/Compare/terms-b.txt]
    at: {x: 1250, y: 1000, w: 1100, h: 420}
  - id: log
    run: [mousepad, --disable-server, Projects/irrigation/logs/2025-03-14.log]
    at: {x: 620, y: 730, w: 500, h: 690}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: review
  - focus: receipts
  - focus: backup
  - focus: notes
  - focus: live
  - focus: terms
  - focus: log
  - key: ctrl+r
scenarios:
  - command: Switch on misting in the glasshouse that holds more plants, going by the review
    category: single-app
    tags: [intent, icon, reasoning, cross-window, look-alike, clutter, past-popup]
    targets:
      - {window: live, role: check box, name: "East glasshouse: Misting", state: unchecked}
      - window: live
        box: {x: 639, y: 319, w: 224, h: 19}
        expect: [{widget: {window: live, role: check box, name: "East glasshouse: Misting"}, state: focused}]
  - command: Turn on the frost alarm where it is off
    category: single-app
    tags: [intent, icon, state, look-alike, clutter, past-popup]
    targets:
      - {window: live, role: check box, name: "West glasshouse: Frost alarm", state: unchecked}
      - window: live
        box: {x: 886, y: 414, w: 224, h: 19}
        expect: [{widget: {window: live, role: check box, name: "West glasshouse: Frost alarm"}, state: focused}]
  - command: Have it replace every match, not just one
    category: dialog
    tags: [intent, text, clutter]
    targets:
      - {window: log, role: check box, name: "Replace all in:"}
  - command: Searching for WARN should not find warn
    category: dialog
    tags: [intent, text, clutter]
    targets:
      - {window: log, role: check box, name: Match case}
  - command: In Dolphin, select the copy of tickets-2025-03
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, clutter, past-popup]
    targets:
      - window: receipts
        box: {x: 284, y: 1295, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: tickets-2025-03-copy.txt}}]
  - command: Show the Volunteers page in Zim
    category: single-app
    tags: [quoted, text, named, partly-covered, clutter, past-popup]
    targets:
      - window: notes
        box: {x: 1136, y: 1235, w: 114, h: 23}
        expect: [{opens: Volunteers - Brindlewick}]
  - command: Switch off the upper pump
    category: fallback
    tags: [intent, look-alike, clutter, near-miss]
    absent: true
    disabled: {window: live, role: check box, name: "Lake: Upper pump"}
