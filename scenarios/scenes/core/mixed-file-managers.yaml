version: 1
split: test
desktop:
  theme: light
  background: "#d5d9de"
  font: Liberation Sans 11
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/labelled:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: notes
    run: [thunar, Projects/notes]
    at: {x: 40, y: 75, w: 860, h: 503}
  - id: tables
    run: [pcmanfm-qt, Projects/tables]
    at: {x: 960, y: 94, w: 880, h: 503}
  - id: calc
    run: [speedcrunch]
    at: {x: 620, y: 616, w: 700, h: 425}
setup:
  - type: 1250*1.2
  - key: enter
  - type: 1500/12
  - key: enter
scenarios:
  - command: Open the Go menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: notes, role: menu, name: Go}
      - {window: tables, role: menu item, name: Go}
  - command: Go up to the parent folder
    category: ambiguous
    tags: [intent, text, any-of]
    targets:
      - {window: notes, role: push button, name: Open Parent}
      - {window: notes, role: toggle button, name: Projects}
      - {window: tables, role: push button, name: Go Up}
      - {window: tables, role: check box, name: Projects}
  - command: Show the Bookmarks menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: notes, role: menu, name: Bookmarks}
      - {window: tables, role: menu item, name: Bookmarks}
  - command: Open the View menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: calc, role: menu item, name: View}
  - command: Open the Edit menu where the CSV files are
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: tables, role: menu item, name: Edit}
  - command: Select stock.csv
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: tables, role: list item, name: stock.csv}
