version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 1500, y: 60, w: 1000, h: 1000}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 200, y: 200, w: 800, h: 1180}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/irrigation/src]
    at: {x: 435, y: 700, w: 775, h: 920}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/nursery.db]
    at: {x: 2780, y: 1150, w: 1000, h: 900}
  - id: jobs
    run: [chromium, "--app=file://~/Projects/Web/jobs.html"]
    at: {x: 2600, y: 250, w: 1120, h: 690}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 1550, y: 1200, w: 1100, h: 900}
  - id: inbox
    run: [chromium, "--app=file://~/Projects/Web/mail-2.html"]
    at: {x: 960, y: 800, w: 880, h: 790}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 150, y: 1560, w: 800, h: 560}
  - id: sums
    run: [galculator]
    at: {x: 3400, y: 920, w: 400, h: 400}
  - id: code
    run: [kate, --startanon, Projects/irrigation/src/reading.c, Projects/irrigation/src/readings.c, Projects/irrigation/src/reading_v2.c]
    at: {x: 1860, y: 420, w: 720, h: 640}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: jobs
  - focus: prices
  - focus: inbox
  - focus: notes
  - focus: sums
  - focus: code
scenarios:
  - command: Move Edrin Thistledown's job with the latest date in Review on to Done
    category: single-app
    tags: [intent, icon, reasoning, look-alike, small-icon, large, clutter]
    targets:
      - {window: jobs, role: push button, name: Forward J-419}
  - command: Reply to the email in which Marisol Ambervane wrote about a bill
    category: single-app
    tags: [intent, icon, look-alike, small-icon, large, clutter]
    targets:
      - {window: inbox, role: push button, name: Reply message 21}
  - command: Tick the largest unread email
    category: single-app
    tags: [intent, icon, state, reasoning, large, clutter]
    targets:
      - {window: inbox, role: check box, name: Select message 22, state: unchecked}
  - command: In the zip file, select ticket-2025-03-final2.txt
    category: single-app
    tags: [quoted, text, look-alike, partly-covered, large, clutter]
    targets:
      - window: backup
        box: {x: 202, y: 1053, w: 233, h: 34}
        expect: [{widget: {window: backup, role: statusbar}, contains: "99 bytes"}]
  - command: In Dolphin, click the valve's header file
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, large, clutter]
    targets:
      - window: source
        box: {x: 699, y: 1327, w: 261, h: 21}
        expect: [{widget: {window: source, role: label, starts: valve.h}}]
  - command: Open the Tools menu of the program that shows BG-73466
    category: ambiguous
    tags: [quoted, text, by-content, large, clutter]
    targets:
      - {window: database, role: menu item, name: Tools}
  - command: In Meld, go to the next change
    category: fallback
    tags: [intent, named, large, clutter, near-miss]
    absent: true
    covered: {window: prices, role: push button, description: Go to the next change}
