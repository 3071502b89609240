version: 1
split: test
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 20, y: 20, w: 1000, h: 1000}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/Handover/plants.db]
    at: {x: 1540, y: 30, w: 1000, h: 900}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 60, y: 850, w: 800, h: 560}
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 1300, y: 500, w: 775, h: 920}
  - id: live
    run: [chromium, "--app=file://~/Projects/Web/devices.html"]
    at: {x: 480, y: 180, w: 760, h: 770}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 190, y: 930, w: 1050, h: 490}
  - id: log
    run: [mousepad, --disable-server, Projects/irrigation/logs/2025-03-13.log]
    at: {x: 1250, y: 40, w: 640, h: 500}
  - id: config
    run: [pluma, --new-window, Projects/irrigation/config/production.ini]
    at: {x: 1900, y: 620, w: 640, h: 780}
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
    tags: [intent, text, clutter]
    targets:
      - {window: config, role: check box, name: Search backwards}
  - command: Stop the search from starting over when it reaches the end
    category: dialog
    tags: [intent, text, state, clutter]
    targets:
      - {window: config, role: check box, name: Wrap around, state: checked}
  - command: The log has one ERROR. Open the logs of that service's device with the highest memory use
    category: single-app
    tags: [intent, icon, reasoning, cross-window, look-alike, clutter, past-popup]
    targets:
      - {window: live, role: push button, name: Logs gallery-west-11}
  - command: In Dolphin, select the file that is 961 bytes
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, clutter, past-popup]
    targets:
      - window: receipts
        box: {x: 1564, y: 1001, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: ticket-2025-02-final2.txt}}]
  - command: Open the Lake page in my Zim notebook
    category: single-app
    tags: [quoted, text, named, partly-covered, clutter, past-popup]
    targets:
      - window: notes
        box: {x: 66, y: 1049, w: 124, h: 23}
        expect: [{opens: Lake - Brindlewick}]
  - command: Load another file into the right pane of Meld
    category: single-app
    tags: [intent, icon, named, place, small-icon, clutter, past-popup]
    targets:
      - {window: prices, role: push button, name: Open, nth: 2}
  - command: Pause members-east-11
    category: fallback
    tags: [intent, look-alike, clutter, near-miss]
    absent: true
    disabled: {window: live, role: push button, name: Pause members-east-11}
