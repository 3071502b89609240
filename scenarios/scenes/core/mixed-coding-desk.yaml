version: 1
split: dev
desktop:
  size: 2560x1440
  theme: dark
  background: "#30222e"
  font: DejaVu Sans 10
  frames: Clearlooks-Olive
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: code
    run: [geany, --new-instance, Projects/weather/forecast.py]
    at: {x: 20, y: 19, w: 1300, h: 972}
  - id: docs
    run: [featherpad, --standalone, Projects/weather/README.md]
    at: {x: 1360, y: 29, w: 1100, h: 642}
  - id: shell
    run: [xfce4-terminal, --disable-server, --title=readings.csv, -x, tail, -n, "40", -f, Projects/weather/readings.csv]
    at: {x: 1200, y: 739, w: 1100, h: 544}
scenarios:
  - command: Open the Search menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: code, role: menu, name: Search}
      - {window: docs, role: menu item, name: Search}
  - command: Open the View menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: shell, role: menu, name: View}
  - command: Reload the Python source from disk
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: code, role: push button, name: Revert}
  - command: Open Edit for the text with the Planned section
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: docs, role: menu item, name: Edit}
  - command: Click File
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: shell, role: menu, name: File}
  - command: Open the Project menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: code, role: menu, name: Project}
