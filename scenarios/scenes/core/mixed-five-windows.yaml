version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#4f7d6b"
  font: Liberation Sans 11
  frames: Bear2
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/labelled:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: files
    run: [thunar, Projects/site]
    at: {x: 30, y: 65, w: 800, h: 546}
  - id: code
    run: [geany, --new-instance, Projects/site/theme.css]
    at: {x: 860, y: 65, w: 960, h: 682}
  - id: calc
    run: [qalculate-gtk]
    at: {x: 40, y: 738, w: 900, h: 604}
  - id: notes
    run: [mousepad, --disable-server, Projects/notes/draft-2.txt]
    at: {x: 1860, y: 114, w: 660, h: 546}
  - id: photo
    run: [ristretto, Projects/pictures/sailboat.png]
    at: {x: 1200, y: 777, w: 1000, h: 624}
scenarios:
  - command: Open the Go menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: photo, role: menu, name: Go}
  - command: Open the Document menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: code, role: menu, name: Document}
      - {window: notes, role: menu, name: Document}
  - command: Pull down Search
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: code, role: menu, name: Search}
      - {window: notes, role: menu, name: Search}
  - command: Open Edit so I can change the amount of lentils
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: notes, role: menu, name: Edit}
  - command: Open the View menu where backup.sh is listed
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: files, role: menu, name: View}
  - command: Open the Functions menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: calc, role: menu, name: Functions}
