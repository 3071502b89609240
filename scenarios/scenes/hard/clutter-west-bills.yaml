version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 100, y: 100, w: 1000, h: 1000}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 2650, y: 1150, w: 1100, h: 900}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Projects/Handover/plants.db]
    at: {x: 2750, y: 120, w: 1000, h: 900}
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 1850, y: 250, w: 775, h: 920}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 120, y: 1300, w: 800, h: 700}
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 850, y: 420, w: 1060, h: 910}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 950, y: 1380, w: 800, h: 560}
  - id: sums
    run: [galculator]
    at: {x: 2450, y: 500, w: 400, h: 400}
  - id: science
    run: [kcalc]
    at: {x: 2450, y: 880, w: 700, h: 400}
  - id: config
    run: [pluma, --new-window, Projects/irrigation/config/local.ini]
    at: {x: 1700, y: 1340, w: 800, h: 780}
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
        box: {x: 2114, y: 772, w: 336, h: 21}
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
