version: 1
split: test
desktop:
  size: 5760x1080
  monitors:
    - {x: 0, y: 0, w: 1920, h: 1080}
    - {x: 1920, y: 0, w: 1920, h: 1080}
    - {x: 3840, y: 0, w: 1920, h: 1080}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: left
    run: [pluma, --new-window, Projects/irrigation/config/production-2.ini]
    at: {x: 80, y: 60, w: 860, h: 860}
  - id: wiki
    run: [zim, --standalone, Projects/Notes]
    at: {x: 1000, y: 120, w: 860, h: 780}
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 1960, y: 100, w: 1060, h: 880}
  - id: calculator
    run: [env, QT_STYLE_OVERRIDE=fusion, kcalc]
    at: {x: 3100, y: 300, w: 700, h: 520}
  - id: paint
    run: [env, QT_STYLE_OVERRIDE=fusion, kolourpaint, Projects/Drawings/border-sketch.png]
    at: {x: 3900, y: 140, w: 860, h: 800}
  - id: right
    run: [pluma, --new-window, Projects/irrigation/config/production.ini]
    at: {x: 4820, y: 90, w: 860, h: 860}
scenarios:
  - command: Print the config file on the right monitor
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: right, role: push button, name: Print}
  - command: Press the toolbar's plain find button in whichever config file gives the sensors more workers
    category: multi-window
    tags: [intent, icon, large, small-icon, reasoning, cross-window]
    targets:
      - {window: left, role: push button, name: Find}
  - command: Among the Snorrel Seeds bills in view, flag the one with the highest amount
    category: single-app
    tags: [intent, icon, named, large, small-icon, reasoning]
    targets:
      - {window: west, role: push button, name: Flag BG-73717}
  - command: Take the tool that draws a bent, smooth curve in the sketch
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: paint, role: check box, name: Curve}
  - command: Open the Tools menu of the window that lists the meetings
    category: ambiguous
    tags: [quoted, text, large, by-content]
    targets:
      - {window: wiki, role: menu, name: Tools}
  - command: Open the spreadsheet program from the dock
    category: fallback
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: panel, role: push button, name: Spreadsheet}
  - command: Recall the number in the calculator's memory
    category: fallback
    tags: [intent, large, near-miss]
    absent: true
    disabled: {window: calculator, role: push button, name: MR}
