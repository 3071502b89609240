version: 1
split: test
desktop:
  size: 5120x1440
  monitors:
    - {x: 0, y: 0, w: 2560, h: 1440}
    - {x: 2560, y: 0, w: 2560, h: 1440}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: left
    run: [env, QT_STYLE_OVERRIDE=fusion, kolourpaint, Projects/Drawings/border-sketch.png]
    at: {x: 120, y: 160, w: 1000, h: 860}
  - id: right
    run: [env, QT_STYLE_OVERRIDE=fusion, kolourpaint, Projects/Drawings/border-sketch.png]
    at: {x: 3980, y: 380, w: 1000, h: 860}
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 1320, y: 380, w: 1060, h: 880}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, -t, grants, Projects/nursery.db]
    at: {x: 2800, y: 120, w: 980, h: 1020}
scenarios:
  - command: On the right monitor, take the tool that selects an oval area
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: right, role: check box, name: Selection (Elliptical)}
  - command: In the left-hand sketch, take the tool that picks a colour from the picture
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place]
    targets:
      - {window: left, role: check box, name: Color Picker}
  - command: I want to pour colour into an area of the right-hand sketch
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place]
    targets:
      - {window: right, role: check box, name: Flood Fill}
  - command: Archive the second largest of the settled bills in view
    category: single-app
    tags: [intent, icon, named, large, small-icon, reasoning]
    targets:
      - {window: west, role: push button, name: Archive BG-73717}
  - command: Print the table of planned and spent money
    category: ambiguous
    tags: [intent, icon, large, small-icon, by-content]
    targets:
      - {window: database, role: push button, name: Print}
  - command: Open my file manager from the taskbar
    category: fallback
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: panel, role: push button, name: Files}
  - command: Redo in the sketch on the left monitor
    category: fallback
    tags: [quoted, named, large, place, near-miss]
    absent: true
    disabled: {window: left, role: push button, name: Redo}
