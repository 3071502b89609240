version: 1
split: test
desktop:
  size: 8160x3840
  monitors:
    - {x: 6000, y: 0, w: 2160, h: 3840}
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/grants.fods]
    app: libreoffice-calc
    at: {x: 40, y: 900, w: 2080, h: 1480}
  - id: plan
    run: [inkscape, Projects/Drawings/garden-west.svg]
    at: {x: 6100, y: 400, w: 2040, h: 1480}
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 2180, y: 880, w: 1900, h: 1180}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 3380, y: 1450, w: 1000, h: 1000}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/Handover/plants.db]
    at: {x: 7080, y: 2020, w: 1000, h: 900}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 3420, y: 2280, w: 800, h: 560}
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 6840, y: 2490, w: 775, h: 920}
  - id: live
    run: [chromium, "--app=file://~/Projects/Web/devices.html"]
    at: {x: 3840, y: 1610, w: 760, h: 770}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 3550, y: 2360, w: 1050, h: 490}
  - id: log
    run: [mousepad, --disable-server, Projects/irrigation/logs/2025-03-13.log]
    at: {x: 6790, y: 2030, w: 640, h: 500}
  - id: config
    run: [pluma, --new-window, Projects/irrigation/config/production.ini]
    at: {x: 7440, y: 2610, w: 640, h: 780}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: notes
  - focus: receipts
  - focus: live
  - focus: prices
  - focus: log
  - focus: config
  - key: ctrl+h
scenarios:
  - command: Search towards the start of the file
    category: dialog
    tags: [intent, text, clutter, large]
    targets:
      - {window: config, role: check box, name: Search backwards}
  - command: Stop the search from starting over when it reaches the end
    category: dialog
    tags: [intent, text, state, clutter, large]
    targets:
      - {window: config, role: check box, name: Wrap around, state: checked}
  - command: The log has one ERROR. Open the logs of that service's device with the highest memory use
    category: single-app
    tags: [intent, icon, reasoning, cross-window, look-alike, clutter, past-popup, large]
    targets:
      - {window: live, role: push button, name: Logs gallery-west-11}
  - command: In Dolphin, select the file that is 961 bytes
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, clutter, past-popup, large]
    targets:
      - window: receipts
        box: {x: 7104, y: 2991, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: ticket-2025-02-final2.txt}}]
  - command: Open the Lake page in my Zim notebook
    category: single-app
    tags: [quoted, text, named, partly-covered, clutter, past-popup, large]
    targets:
      - window: notes
        box: {x: 3426, y: 2479, w: 124, h: 23}
        expect: [{opens: Lake - Brindlewick}]
  - command: Load another file into the right pane of Meld
    category: single-app
    tags: [intent, icon, named, place, small-icon, clutter, past-popup, large]
    targets:
      - {window: prices, role: push button, name: Open, nth: 2}
  - command: Pause members-east-11
    category: fallback
    tags: [intent, look-alike, clutter, near-miss, large]
    absent: true
    disabled: {window: live, role: push button, name: Pause members-east-11}
  - command: Keep the top rows in view while I scroll in Calc
    category: single-app
    tags: [intent, icon, named, large, small-icon, clutter, past-popup]
    targets:
      - {window: figures, role: push button, name: Freeze Rows and Columns}
