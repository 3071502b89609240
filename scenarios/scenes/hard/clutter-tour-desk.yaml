version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/wood.png
  icons: breeze
windows:
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/nursery.db]
    at: {x: 150, y: 130, w: 1000, h: 900}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 2700, y: 1050, w: 1000, h: 1000}
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 1150, y: 1130, w: 775, h: 920}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 2950, y: 100, w: 800, h: 700}
  - id: jobs
    run: [chromium, "--app=file://~/Projects/Web/jobs.html"]
    at: {x: 1750, y: 180, w: 1120, h: 690}
  - id: tours
    run: [chromium, "--app=file://~/Projects/Web/tours.html"]
    at: {x: 750, y: 560, w: 920, h: 480}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 200, y: 1300, w: 800, h: 560}
  - id: science
    run: [kcalc]
    at: {x: 330, y: 1420, w: 700, h: 400}
  - id: note
    run: [pluma, --new-window, Projects/Handover/school-visit.txt]
    at: {x: 1750, y: 1150, w: 760, h: 420}
  - id: config
    run: [pluma, --new-window, Projects/irrigation/config/staging.ini]
    at: {x: 1760, y: 1480, w: 780, h: 620}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: review
  - focus: receipts
  - focus: backup
  - focus: jobs
  - focus: tours
  - focus: notes
  - focus: science
  - focus: note
  - focus: config
  - key: ctrl+h
scenarios:
  - command: Book the tour for the school visit
    category: single-app
    tags: [quoted, text, reasoning, cross-window, large, clutter, past-popup]
    targets:
      - {window: tours, role: push button, name: "Book Orangery 15:00"}
  - command: Get me the Rope walk at one in the afternoon
    category: single-app
    tags: [intent, text, look-alike, large, clutter, past-popup]
    targets:
      - {window: tours, role: push button, name: "Book Rope walk 13:00"}
  - command: Advance Edrin Thistledawn's biggest backlog job, by points, to Doing
    category: single-app
    tags: [intent, icon, reasoning, look-alike, small-icon, large, clutter, past-popup]
    targets:
      - {window: jobs, role: push button, name: Forward J-418}
  - command: Only find complete words
    category: dialog
    tags: [intent, text, large, clutter]
    targets:
      - {window: config, role: check box, name: Match entire word only}
  - command: Stop treating backslash codes specially in the search
    category: dialog
    tags: [intent, text, state, large, clutter]
    targets:
      - {window: config, role: check box, starts: Parse escape, state: checked}
  - command: Select the refund of 505 bytes in Dolphin
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, large, clutter, past-popup]
    targets:
      - window: receipts
        box: {x: 1414, y: 1358, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: refund-2025-02-final2.txt}}]
  - command: In Zim, bring up my plans for the coming season
    category: single-app
    tags: [intent, text, named, partly-covered, large, clutter, past-popup]
    targets:
      - window: notes
        box: {x: 206, y: 1729, w: 124, h: 23}
        expect: [{opens: Next season - Brindlewick}]
