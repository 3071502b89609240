version: 1
split: test
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 0, w: 3840, h: 2160}
    - {x: 0, y: 2160, w: 3840, h: 2160}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 790, y: 2210, w: 1940, h: 1480}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 1710, y: 540, w: 1000, h: 1000}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 2550, y: 560, w: 800, h: 700}
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 2530, y: 1020, w: 775, h: 920}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 870, y: 1390, w: 800, h: 560}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 840, y: 560, w: 1100, h: 960}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/Handover/plants.db]
    at: {x: 1960, y: 850, w: 1080, h: 900}
  - id: science
    run: [kcalc]
    at: {x: 1250, y: 1540, w: 700, h: 400}
  - id: sums
    run: [galculator]
    at: {x: 962, y: 1550, w: 400, h: 400}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: science
  - focus: sums
scenarios:
  - command: In the database, click the code of the plant that the second price list has dropped
    category: single-app
    tags: [intent, text, reasoning, cross-window, look-alike, clutter, large]
    targets:
      - {window: database, role: cell, name: P3322}
  - command: Select the stock figure of the dearest plant whose price differs between the two lists
    category: single-app
    tags: [intent, text, reasoning, cross-window, look-alike, clutter, large]
    targets:
      - {window: database, role: cell, name: "773"}
  - command: Click the shelf of P3333
    category: single-app
    tags: [intent, text, look-alike, clutter, large]
    targets:
      - {window: database, role: cell, name: A6, nth: 2}
  - command: In Meld, open a different file in the left pane
    category: single-app
    tags: [intent, icon, named, place, small-icon, clutter, large]
    targets:
      - {window: prices, role: push button, name: Open, nth: 1}
  - command: Flip the sign of the number
    category: ambiguous
    tags: [intent, text, by-focus, clutter, large]
    targets:
      - {window: sums, role: toggle button, name: "+/-"}
  - command: Work out the factorial in KCalc
    category: single-app
    tags: [intent, text, named, partly-covered, clutter, large]
    targets:
      - {window: science, role: push button, description: Factorial}
  - command: Commit my changes in DB Browser
    category: fallback
    tags: [intent, named, clutter, near-miss, large]
    absent: true
    disabled: {window: database, role: push button, name: Write Changes}
  - command: Delete the slide that is showing
    category: single-app
    tags: [intent, icon, large, small-icon, clutter]
    targets:
      - {window: slides, role: push button, name: Delete Slide}
