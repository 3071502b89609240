version: 1
split: test
desktop:
  theme: dark
  background: "#101820"
  font: DejaVu Sans 10
  frames: Onyx-Citrus
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/side:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: runs
    run: [gnumeric, Projects/tables/export-2.csv]
    at: {x: 85, y: 30, w: 971, h: 600}
  - id: crops
    run: [gnumeric, Projects/tables/export-1.csv]
    at: {x: 852, y: 440, w: 1029, h: 610}
scenarios:
  - command: Put a sum in the sheet with kilometres and pulse
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: runs, role: push button, name: Sum}
  - command: Open the View menu of export-2.csv
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: runs, role: menu, name: View}
  - command: Open Tools in the sheet about carrots and leeks
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: crops, role: menu, name: Tools}
  - command: Go to the Data menu in my running log
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: runs, role: menu, name: Data}
  - command: Save export-1
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: crops, role: push button, name: Save}
