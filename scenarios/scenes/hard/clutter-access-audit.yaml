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
    at: {x: 20, y: 1440, w: 2080, h: 1480}
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 4350, y: 1100, w: 1600, h: 1400}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 3330, y: 900, w: 1000, h: 1000}
  - id: terms
    run: [meld, Projects/Compare/terms-a.txt, Projects/Compare/terms-b.txt]
    at: {x: 130, y: 2780, w: 1500, h: 700}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 480, y: 130, w: 800, h: 700}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/irrigation/src]
    at: {x: 2680, y: 1970, w: 775, h: 920}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/nursery.db]
    at: {x: 2280, y: 1020, w: 1000, h: 900}
  - id: access
    run: [chromium, "--app=file://~/Projects/Web/access.html"]
    at: {x: 1100, y: 430, w: 980, h: 790}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 3200, y: 2120, w: 800, h: 560}
  - id: science
    run: [kcalc]
    at: {x: 1380, y: 3180, w: 700, h: 400}
  - id: sums
    run: [galculator]
    at: {x: 3960, y: 2520, w: 400, h: 400}
  - id: code
    run: [kate, --startanon, Projects/irrigation/src/sensor.c, Projects/irrigation/src/sensors.c, Projects/irrigation/src/sensor_v2.c, Projects/irrigation/src/sensor_store.c]
    at: {x: 3030, y: 1380, w: 900, h: 640}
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
        box: {x: 2944, y: 2450, w: 256, h: 21}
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
  - command: Open Inkscape's panel for lining objects up
    category: single-app
    tags: [intent, icon, named, large, small-icon, clutter]
    targets:
      - {window: plan, role: push button, name: Align and Distribute...}
