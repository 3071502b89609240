version: 1
split: dev
desktop:
  theme: dark
  background: "#22302b"
  font: DejaVu Sans 9
  frames: Bear2
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: sheet
    run: [gnumeric, Projects/tables/export-2.csv]
    at: {x: 980, y: 50, w: 910, h: 515}
  - id: code
    run: [geany, --new-instance, Projects/site/server.ini]
    at: {x: 1000, y: 566, w: 880, h: 433}
  - id: doc
    run: [abiword, Projects/writing/cover-letter.rtf]
    at: {x: 40, y: 87, w: 900, h: 865}
scenarios:
  - command: Switch to italics
    category: ambiguous
    tags: [intent, icon, by-focus]
    targets:
      - {window: doc, role: toggle button, name: Italic}
  - command: Open the Tools menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: doc, role: menu, name: Tools}
  - command: Show the print preview
    category: ambiguous
    tags: [intent, icon, by-focus]
    targets:
      - {window: doc, role: push button, name: Print Preview}
  - command: Open Format for the Pulse column
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: sheet, role: menu, name: Format}
  - command: Click Edit where the database pool is configured
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: code, role: menu, name: Edit}
  - command: Open the Table menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: doc, role: menu, name: Table}
  - command: Centre this line
    category: ambiguous
    tags: [intent, icon, by-focus]
    targets:
      - {window: doc, role: toggle button, name: Center}
