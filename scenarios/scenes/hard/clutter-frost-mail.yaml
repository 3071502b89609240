version: 1
split: test
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/nursery.db]
    at: {x: 1540, y: 20, w: 1000, h: 900}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 20, y: 30, w: 1000, h: 1000}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/irrigation/src]
    at: {x: 560, y: 560, w: 800, h: 860}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 1730, y: 850, w: 800, h: 560}
  - id: inbox
    run: [chromium, "--app=file://~/Projects/Web/mail.html"]
    at: {x: 1090, y: 130, w: 880, h: 790}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 40, y: 760, w: 600, h: 660}
  - id: science
    run: [kcalc]
    at: {x: 1100, y: 1000, w: 700, h: 400}
  - id: code
    run: [kate, --startanon, Projects/irrigation/src/alarm.c, Projects/irrigation/src/alarms.c, Projects/irrigation/src/alarm_v2.c, Projects/irrigation/src/alarm_store.c]
    at: {x: 230, y: 40, w: 840, h: 600}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: review
  - focus: source
  - focus: notes
  - focus: inbox
  - focus: backup
  - focus: science
  - focus: code
  - click: {window: code, role: menu item, name: Edit}
scenarios:
  - command: Show the other ways of searching across files
    category: dialog
    tags: [intent, text, look-alike, clutter]
    targets:
      - {window: code, role: menu item, name: Find in Files Variants}
  - command: Exchange the selection with what is on the clipboard
    category: dialog
    tags: [intent, text, look-alike, clutter]
    targets:
      - {window: code, role: menu item, name: Swap with Clipboard Contents}
  - command: Delete Edrin Thistledown's boiler email
    category: single-app
    tags: [intent, icon, look-alike, small-icon, clutter, past-popup]
    targets:
      - {window: inbox, role: push button, name: Delete message 19}
  - command: Open the oldest unread frost warning
    category: single-app
    tags: [intent, text, state, reasoning, look-alike, clutter, past-popup]
    targets:
      - {window: inbox, role: link, name: Open message 24}
  - command: Select sensor_v2.c in Dolphin
    category: single-app
    tags: [quoted, text, named, look-alike, partly-covered, clutter, past-popup]
    targets:
      - window: source
        box: {x: 824, y: 1124, w: 276, h: 21}
        expect: [{widget: {window: source, role: label, starts: sensor_v2.c}}]
  - command: Go to Next season in the contents of the PDF
    category: single-app
    tags: [quoted, text, clutter, past-popup]
    targets:
      - {window: review, role: tree item, name: Next season}
  - command: Clear the sorting in DB Browser
    category: fallback
    tags: [intent, named, clutter, near-miss]
    absent: true
    covered: {window: database, role: push button, name: Clear Sorting}
