version: 1
split: test
desktop:
  size: 8160x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 6000, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/grants.fods]
    app: libreoffice-calc
    at: {x: 140, y: 1670, w: 1960, h: 1460}
  - id: plan
    run: [inkscape, Projects/Drawings/garden-west.svg]
    at: {x: 6110, y: 1440, w: 2000, h: 1460}
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 100, y: 90, w: 2020, h: 1400}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 2320, y: 1040, w: 1000, h: 1000}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 4870, y: 2090, w: 1100, h: 900}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/Handover/plants.db]
    at: {x: 4970, y: 1060, w: 1000, h: 900}
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 4070, y: 1190, w: 775, h: 920}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 2340, y: 2240, w: 800, h: 700}
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 3070, y: 1360, w: 1060, h: 910}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 6280, y: 2960, w: 800, h: 560}
  - id: sums
    run: [galculator]
    at: {x: 4670, y: 1440, w: 400, h: 400}
  - id: science
    run: [kcalc]
    at: {x: 4670, y: 1820, w: 700, h: 400}
  - id: config
    run: [pluma, --new-window, Projects/irrigation/config/local.ini]
    at: {x: 7030, y: 2920, w: 800, h: 780}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: receipts
  - focus: backup
  - focus: west
  - focus: notes
  - focus: sums
  - focus: science
  - focus: config
scenarios:
  - command: Send a reminder for the open bill of the firm that my Home notes say I still have to call
    category: single-app
    tags: [intent, text, reasoning, cross-window, look-alike, large, clutter]
    targets:
      - {window: west, role: push button, name: Remind BG-73738}
  - command: Download the smallest of the bills listed for Snorrel Seed Co
    category: single-app
    tags: [intent, icon, reasoning, look-alike, large, clutter]
    targets:
      - {window: west, role: push button, name: Download BG-73706}
  - command: Archive the ticked bill that is already settled
    category: single-app
    tags: [intent, icon, state, look-alike, large, clutter]
    targets:
      - {window: west, role: push button, name: Archive BG-73731}
  - command: In Dolphin, select the signed ticket for February
    category: single-app
    tags: [intent, text, named, look-alike, partly-covered, large, clutter]
    targets:
      - window: receipts
        box: {x: 4334, y: 1712, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: ticket-2025-02-signed.txt}}]
  - command: Print this
    category: ambiguous
    tags: [intent, icon, by-focus, large, clutter]
    targets:
      - {window: config, role: push button, name: Print}
  - command: Turn on superscript in Zim
    category: single-app
    tags: [intent, icon, named, small-icon, large, clutter]
    targets:
      - {window: notes, role: toggle button, name: Superscript}
  - command: Flag bill BG-73713
    category: fallback
    tags: [intent, look-alike, large, clutter, near-miss]
    absent: true
  - command: Show the cell in Calc as a percentage
    category: single-app
    tags: [intent, icon, named, large, small-icon, clutter]
    targets:
      - {window: figures, role: push button, name: Percent}
