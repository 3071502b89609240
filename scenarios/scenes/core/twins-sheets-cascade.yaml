version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#2f6f8f"
  font: Cantarell 11
  frames: Mikachu
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: league
    run: [gnumeric, Projects/tables/league.csv]
    at: {x: 60, y: 39, w: 1100, h: 700}
  - id: crops
    run: [gnumeric, Projects/tables/export-1.csv]
    at: {x: 1220, y: 117, w: 1150, h: 681}
  - id: runs
    run: [gnumeric, Projects/tables/export-2.csv]
    at: {x: 560, y: 642, w: 1200, h: 700}
scenarios:
  - command: Print the vegetable harvest figures
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: crops, role: push button, name: Print}
  - command: Sort the league table in descending order
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: league, role: push button, name: Sort Descending}
  - command: Open Statistics for my running times
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: runs, role: menu, name: Statistics}
  - command: Open the Insert menu in export-1
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: crops, role: menu, name: Insert}
  - command: Click Data in the sheet with the Otters and Falcons
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: league, role: menu, name: Data}
  - command: Open the Format menu where the potatoes are listed
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: crops, role: menu, name: Format}
