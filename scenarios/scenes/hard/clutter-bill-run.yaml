version: 1
split: test
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 0, w: 3840, h: 2160}
    - {x: 0, y: 2160, w: 3840, h: 2160}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 160, y: 270, w: 2060, h: 1480}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 120, y: 2240, w: 1000, h: 1000}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/nursery.db]
    at: {x: 2960, y: 2270, w: 860, h: 900}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 1500, y: 3330, w: 1100, h: 900}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 3000, y: 3050, w: 800, h: 1180}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 200, y: 3280, w: 775, h: 920}
  - id: east
    run: [chromium, "--app=file://~/Projects/Web/bills.html"]
    at: {x: 950, y: 2350, w: 1060, h: 910}
  - id: code
    run: [kate, --startanon, Projects/irrigation/src/valve.c, Projects/irrigation/src/valves.c, Projects/irrigation/src/valve_v2.c, Projects/irrigation/src/valve.h, Projects/irrigation/src/valve_store.c]
    at: {x: 1990, y: 2480, w: 1000, h: 700}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 800, y: 3350, w: 800, h: 560}
  - id: log
    run: [pluma, --new-window, Projects/irrigation/logs/2025-03-12.log]
    at: {x: 2380, y: 3470, w: 800, h: 780}
  - id: sums
    run: [kcalc]
    at: {x: 2030, y: 2180, w: 700, h: 400}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: prices
  - focus: backup
  - focus: files
  - focus: east
  - focus: code
  - focus: notes
  - focus: log
  - focus: sums
scenarios:
  - command: Of the open bills shown for Vexley Pumps East in the web app, flag the largest
    category: single-app
    tags: [intent, icon, reasoning, look-alike, large, clutter]
    targets:
      - {window: east, role: push button, name: Flag BG-73669}
  - command: In Dolphin, pick the file of 641 bytes
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, large, clutter]
    targets:
      - window: files
        box: {x: 464, y: 3676, w: 336, h: 21}
        expect: [{widget: {window: files, role: label, starts: ticket-2025-01-final2.txt}}]
  - command: Open my notes from the meeting on 13 February
    category: single-app
    tags: [intent, text, look-alike, large, clutter]
    targets:
      - window: notes
        box: {x: 806, y: 3664, w: 198, h: 23}
        expect: [{opens: Meeting 2025-02-13 - Brindlewick}]
  - command: Bring up the valves.c tab
    category: single-app
    tags: [quoted, text, look-alike, partly-covered, large, clutter]
    targets:
      - {window: code, role: page tab, name: valves.c}
  - command: Use the contents in Okular to jump to the glasshouse that used more water
    category: single-app
    tags: [intent, text, named, reasoning, large, clutter]
    targets:
      - {window: review, role: tree item, name: West glasshouse}
  - command: Delete bill BG-73707
    category: fallback
    tags: [intent, look-alike, large, clutter, near-miss]
    absent: true
    disabled: {window: east, role: push button, name: Delete BG-73707}
  - command: Print the table that holds BG-73461
    category: ambiguous
    tags: [intent, icon, by-content, large, clutter]
    targets:
      - {window: database, role: push button, name: Print}
  - command: Put a chart on the slide
    category: single-app
    tags: [intent, icon, large, small-icon, clutter]
    targets:
      - {window: slides, role: push button, name: Chart}
