version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 1200, w: 3840, h: 2160}
    - {x: 3840, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 3880, y: 990, w: 2060, h: 1480}
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/shifts.fods]
    app: libreoffice-calc
    at: {x: 3910, y: 2490, w: 2020, h: 1240}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/Handover/plants.db]
    at: {x: 500, y: 1700, w: 1000, h: 900}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 2010, y: 1710, w: 1000, h: 1000}
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 490, y: 2180, w: 775, h: 920}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 2220, y: 2410, w: 800, h: 700}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 1600, y: 2440, w: 800, h: 560}
  - id: live
    run: [chromium, "--app=file://~/Projects/Web/settings.html"]
    at: {x: 1090, y: 1880, w: 760, h: 570}
  - id: terms
    run: [meld, Projects/Compare/terms-a.txt, Projects/Compare/terms-b.txt]
    at: {x: 1720, y: 2680, w: 1100, h: 420}
  - id: log
    run: [mousepad, --disable-server, Projects/irrigation/logs/2025-03-14.log]
    at: {x: 1090, y: 2410, w: 500, h: 690}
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
    tags: [intent, icon, reasoning, cross-window, look-alike, clutter, past-popup, large]
    targets:
      - {window: live, role: check box, name: "East glasshouse: Misting", state: unchecked}
      - window: live
        box: {x: 1109, y: 1999, w: 224, h: 19}
        expect: [{widget: {window: live, role: check box, name: "East glasshouse: Misting"}, state: focused}]
  - command: Turn on the frost alarm where it is off
    category: single-app
    tags: [intent, icon, state, look-alike, clutter, past-popup, large]
    targets:
      - {window: live, role: check box, name: "West glasshouse: Frost alarm", state: unchecked}
      - window: live
        box: {x: 1356, y: 2094, w: 224, h: 19}
        expect: [{widget: {window: live, role: check box, name: "West glasshouse: Frost alarm"}, state: focused}]
  - command: Have it replace every match, not just one
    category: dialog
    tags: [intent, text, clutter, large]
    targets:
      - {window: log, role: check box, name: "Replace all in:"}
  - command: Searching for WARN should not find warn
    category: dialog
    tags: [intent, text, clutter, large]
    targets:
      - {window: log, role: check box, name: Match case}
  - command: In Dolphin, select the copy of tickets-2025-03
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, clutter, past-popup, large]
    targets:
      - window: receipts
        box: {x: 754, y: 2975, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: tickets-2025-03-copy.txt}}]
  - command: Show the Volunteers page in Zim
    category: single-app
    tags: [quoted, text, named, partly-covered, clutter, past-popup, large]
    targets:
      - window: notes
        box: {x: 1606, y: 2915, w: 114, h: 23}
        expect: [{opens: Volunteers - Brindlewick}]
  - command: Switch off the upper pump
    category: fallback
    tags: [intent, look-alike, clutter, near-miss, large]
    absent: true
    disabled: {window: live, role: check box, name: "Lake: Upper pump"}
  - command: Give the slide the layout with a title and two boxes side by side
    category: single-app
    tags: [intent, icon, large, small-icon, clutter, past-popup]
    targets:
      - {window: slides, role: list item, name: "Title and 2 Content"}
      - {window: slides, role: list item, name: "Title, Vertical Text, Clipart"}
