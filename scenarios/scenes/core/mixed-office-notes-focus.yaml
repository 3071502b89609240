version: 1
split: dev
desktop:
  theme: light
  background: "#5c6f91"
  font: Liberation Sans 11
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: sheet
    run: [gnumeric, Projects/tables/expenses.csv]
    at: {x: 20, y: 19, w: 940, h: 597}
  - id: doc
    run: [abiword, Projects/writing/lease.rtf]
    at: {x: 980, y: 39, w: 910, h: 770}
  - id: notes
    run: [mousepad, --disable-server, Projects/notes/standup.txt]
    at: {x: 300, y: 597, w: 700, h: 404}
scenarios:
  - command: Open the Format menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: sheet, role: menu, name: Format}
      - {window: doc, role: menu, name: Format}
  - command: Click Insert
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: sheet, role: menu, name: Insert}
      - {window: doc, role: menu, name: Insert}
  - command: Open the Edit menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: notes, role: menu, name: Edit}
  - command: Underline the heading above the landlord's terms
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: doc, role: toggle button, name: Underline}
  - command: Open Tools where I'm adding up the travel costs
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: sheet, role: menu, name: Tools}
  - command: Open the Statistics menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu, name: Statistics}
  - command: Sort these rows from A to Z
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Sort Ascending}
