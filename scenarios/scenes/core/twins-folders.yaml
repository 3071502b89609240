version: 1
split: dev
desktop:
  theme: light
  background: "#7a9e8e"
  font: Cantarell 11
  frames: Clearlooks-3.4
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: notes
    run: [thunar, Projects/notes]
    at: {x: 60, y: 57, w: 820, h: 490}
  - id: tables
    run: [thunar, Projects/tables]
    at: {x: 960, y: 113, w: 860, h: 471}
  - id: weather
    run: [thunar, Projects/weather]
    at: {x: 480, y: 528, w: 860, h: 452}
scenarios:
  - command: Go up one level from the notes folder
    category: multi-window
    tags: [intent, text, named]
    targets:
      - {window: notes, role: push button, name: Open Parent}
      - {window: notes, role: toggle button, name: Projects}
  - command: Open the View menu in the folder that holds league.csv
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: tables, role: menu, name: View}
  - command: Open Bookmarks in the weather folder's window
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: weather, role: menu, name: Bookmarks}
  - command: Start looking for a file in the tables folder
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: tables, role: toggle button, name: Search for Files...}
  - command: Open the Edit menu where groceries.txt is
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: notes, role: menu, name: Edit}
