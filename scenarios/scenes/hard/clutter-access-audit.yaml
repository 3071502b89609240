version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 2750, y: 80, w: 1000, h: 1000}
  - id: terms
    run: [meld, Projects/Compare/terms-a.txt, Projects/Compare/terms-b.txt]
    at: {x: 100, y: 1250, w: 1500, h: 700}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 80, y: 100, w: 800, h: 700}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/irrigation/src]
    at: {x: 2100, y: 1150, w: 775, h: 920}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/nursery.db]
    at: {x: 1700, y: 200, w: 1000, h: 900}
  - id: access
    run: [chromium, "--app=file://~/Projects/Web/access.html"]
    at: {x: 700, y: 400, w: 980, h: 790}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 2620, y: 1300, w: 800, h: 560}
  - id: science
    run: [kcalc]
    at: {x: 1350, y: 1650, w: 700, h: 400}
  - id: sums
    run: [galculator]
    at: {x: 3380, y: 1700, w: 400, h: 400}
  - id: code
    run: [kate, --startanon, Projects/irrigation/src/sensor.c, Projects/irrigation/src/sensors.c, Projects/irrigation/src/sensor_v2.c, Projects/irrigation/src/sensor_store.c]
    at: {x: 2450, y: 560, w: 900, h: 640}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: access
  - focus: notes
  - focus: science
  - focus: sums
  - focus: code
scenarios:
  - command: Among the Research team, give Delete to the person who was seen most recently
    category: single-app
    tags: [intent, icon, reasoning, look-alike, large, clutter]
    targets:
      - {window: access, role: check box, name: "Delete: Marisol Ambervane", state: unchecked}
  - command: Let the one person who cannot view do so
    category: single-app
    tags: [intent, icon, state, reasoning, large, clutter]
    targets:
      - {window: access, role: check box, name: "View: Renna Fogglestone", state: unchecked}
  - command: Remove Eldrin Thistledawn
    category: single-app
    tags: [quoted, text, look-alike, large, clutter]
    targets:
      - {window: access, role: push button, name: Remove Eldrin Thistledawn}
  - command: Highlight schedules.c in Dolphin
    category: single-app
    tags: [quoted, text, named, look-alike, partly-covered, large, clutter]
    targets:
      - window: source
        box: {x: 2364, y: 1630, w: 256, h: 21}
        expect: [{widget: {window: source, role: label, starts: schedules.c}}]
  - command: Open the Tools menu of the window with my meeting notes
    category: ambiguous
    tags: [quoted, text, by-content, large, clutter]
    targets:
      - {window: notes, role: menu, name: Tools}
  - command: Skip to the next difference between the two sets of terms
    category: single-app
    tags: [intent, icon, small-icon, large, clutter]
    targets:
      - {window: terms, role: push button, description: Go to the next change}
  - command: Make Edrin Fogglestone an admin
    category: fallback
    tags: [intent, look-alike, state, large, clutter, near-miss]
    absent: true
    disabled: {window: access, role: check box, name: "Admin: Edrin Fogglestone"}
