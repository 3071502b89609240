version: 1
split: test
desktop:
  size: 3840x1080
  monitors:
    - {x: 0, y: 0, w: 1920, h: 1080}
    - {x: 1920, y: 0, w: 1920, h: 1080}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: east
    run: [chromium, "--app=file://~/Projects/Web/bills.html"]
    at: {x: 15, y: 110, w: 1060, h: 880}
  - id: config
    run: [pluma, --new-window, Projects/irrigation/config/staging.ini]
    at: {x: 1085, y: 60, w: 825, h: 820}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, -t, grants, Projects/nursery.db]
    at: {x: 1950, y: 40, w: 760, h: 1000}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 2730, y: 90, w: 1090, h: 900}
setup:
  - click: {window: review, role: menu item, name: View}
scenarios:
  - command: Fit one whole page into the window
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: review, role: menu item, starts: Fit Page}
  - command: Run this document as a slide show
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: review, role: menu item, starts: Presentation}
  - command: Choose Auto Fit
    category: dialog
    tags: [quoted, text, large]
    targets:
      - {window: review, role: menu item, starts: Auto Fit}
  - command: Of the queried bills on screen, flag the one that is due last
    category: single-app
    tags: [intent, icon, named, large, small-icon, reasoning, past-popup]
    targets:
      - {window: east, role: push button, name: Flag BG-73713}
  - command: In the database, select the smallest planned figure for tools
    category: single-app
    tags: [intent, text, large, reasoning, past-popup]
    targets:
      - {window: database, role: cell, name: "4100.0"}
  - command: Search and replace in the window that lists hosts and ports
    category: ambiguous
    tags: [intent, icon, large, small-icon, past-popup, by-content]
    targets:
      - {window: config, role: push button, name: Replace}
  - command: Send a reminder for BG-73701
    category: fallback
    tags: [intent, large, look-alike, past-popup, near-miss]
    absent: true
    disabled: {window: east, role: push button, name: Remind BG-73701}
