version: 1
split: test
desktop:
  theme: light
  background: "#8a6f8f"
  font: DejaVu Sans 9
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: doc
    run: [abiword, Projects/writing/newsletter.rtf]
    at: {x: 30, y: 50, w: 880, h: 828}
  - id: sheet
    run: [gnumeric, Projects/tables/stock.csv]
    at: {x: 940, y: 60, w: 950, h: 589}
  - id: calc
    run: [galculator]
    at: {x: 1200, y: 639, w: 360, h: 350}
scenarios:
  - command: Toggle bold
    category: ambiguous
    tags: [intent, icon, any-of]
    targets:
      - {window: doc, role: toggle button, name: Bold}
      - {window: sheet, role: toggle button, name: Bold}
  - command: Show me the Tools menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: doc, role: menu, name: Tools}
      - {window: sheet, role: menu, name: Tools}
  - command: Open the View menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: calc, role: menu, name: View}
  - command: Print the list of parts to reorder
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: sheet, role: push button, name: Print}
  - command: Open Format for the paragraph about the greenhouse
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: doc, role: menu, name: Format}
  - command: Press sqrt
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: calc, role: toggle button, name: sqrt}
  - command: Centre the text
    category: ambiguous
    tags: [intent, icon, any-of]
    targets:
      - {window: doc, role: toggle button, name: Center}
      - {window: sheet, role: toggle button, name: Center}
