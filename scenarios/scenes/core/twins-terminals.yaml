version: 1
split: test
desktop:
  theme: dark
  background: "#1b2230"
  font: Liberation Sans 10
  frames: Onyx-Citrus
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: log
    run: [xfce4-terminal, --disable-server, --title=errors.log, -x, tail, -n, "40", -f, Projects/site/errors.log]
    at: {x: 40, y: 69, w: 860, h: 405}
  - id: conf
    run: [xfce4-terminal, --disable-server, --title=server.ini, -x, tail, -n, "40", -f, Projects/site/server.ini]
    at: {x: 980, y: 106, w: 820, h: 442}
  - id: data
    run: [xfce4-terminal, --disable-server, --title=readings.csv, -x, tail, -n, "40", -f, Projects/weather/readings.csv]
    at: {x: 460, y: 566, w: 900, h: 387}
scenarios:
  - command: Open the Edit menu in the terminal showing the pool error
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: log, role: menu, name: Edit}
  - command: Open Tabs in the server.ini terminal
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: conf, role: menu, name: Tabs}
  - command: Click View in the terminal with the weather stations
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: data, role: menu, name: View}
  - command: Open the File menu of the one that shows timeout = 30
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: conf, role: menu, name: File}
  - command: Open Help from the errors.log terminal
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: log, role: menu, name: Help}
