version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: plan
    run: [inkscape, Projects/Drawings/garden-east.svg]
    at: {x: 50, y: 1670, w: 2060, h: 1480}
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 20, y: 40, w: 2060, h: 1460}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 3530, y: 850, w: 1000, h: 1000}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 2230, y: 990, w: 800, h: 1180}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/irrigation/src]
    at: {x: 2465, y: 1490, w: 775, h: 920}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/nursery.db]
    at: {x: 4950, y: 1810, w: 1000, h: 900}
  - id: jobs
    run: [chromium, "--app=file://~/Projects/Web/jobs.html"]
    at: {x: 4770, y: 910, w: 1120, h: 690}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 3580, y: 1990, w: 1100, h: 900}
  - id: inbox
    run: [chromium, "--app=file://~/Projects/Web/mail-2.html"]
    at: {x: 2990, y: 1590, w: 880, h: 790}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 2180, y: 2350, w: 800, h: 560}
  - id: sums
    run: [galculator]
    at: {x: 5570, y: 1580, w: 400, h: 400}
  - id: code
    run: [kate, --startanon, Projects/irrigation/src/reading.c, Projects/irrigation/src/readings.c, Projects/irrigation/src/reading_v2.c]
    at: {x: 3890, y: 1210, w: 720, h: 640}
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
        box: {x: 2232, y: 1843, w: 233, h: 34}
        expect: [{widget: {window: backup, role: statusbar}, contains: "99 bytes"}]
  - command: In Dolphin, click the valve's header file
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, large, clutter]
    targets:
      - window: source
        box: {x: 2729, y: 2117, w: 261, h: 21}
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
  - command: In Draw, let me add a star
    category: single-app
    tags: [intent, icon, named, large, small-icon, clutter]
    targets:
      - {window: diagram, role: push button, name: Star Shapes}
