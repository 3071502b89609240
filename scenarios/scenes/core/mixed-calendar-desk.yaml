version: 1
split: dev
desktop:
  size: 2560x1440
  theme: light
  background: "#5c6f91"
  font: Cantarell 11
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: doc
    run: [abiword, Projects/writing/newsletter.rtf]
    at: {x: 1440, y: 70, w: 1060, h: 846}
  - id: files
    run: [pcmanfm-qt, Projects/writing]
    at: {x: 100, y: 803, w: 960, h: 489}
  - id: sheet
    run: [gnumeric, Projects/tables/export-1.csv]
    at: {x: 1120, y: 747, w: 1100, h: 564}
  - id: cal
    run: [chromium, "file://~/Web/calendar.html"]
    at: {x: 60, y: 70, w: 1300, h: 658}
scenarios:
  - command: Print this
    category: ambiguous
    tags: [intent, icon, by-focus]
    targets:
      - {window: cal, role: push button, name: Print calendar}
  - command: Open the Tools menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: doc, role: menu, name: Tools}
      - {window: files, role: menu item, name: Tools}
      - {window: sheet, role: menu, name: Tools}
  - command: Open Format
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: doc, role: menu, name: Format}
      - {window: sheet, role: menu, name: Format}
  - command: Italicise the line about gloves and a flask
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: doc, role: toggle button, name: Italic}
  - command: Open the Insert menu to add a row for onions under the leeks
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: sheet, role: menu, name: Insert}
  - command: Schedule a meeting
    category: single-app
    tags: [intent, text]
    targets:
      - {window: cal, role: push button, name: New event}
  - command: Show the following week
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: cal, role: push button, name: Next week}
