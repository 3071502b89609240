version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#93a06b"
  font: Liberation Sans 10
  frames: Clearlooks-Olive
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: wiki
    run: [chromium, "file://~/Web/wiki-tides.html"]
    at: {x: 30, y: 29, w: 1150, h: 670}
  - id: sheet
    run: [gnumeric, Projects/tables/league.csv]
    at: {x: 1240, y: 38, w: 1200, h: 632}
  - id: doc
    run: [abiword, Projects/writing/lease.rtf]
    at: {x: 300, y: 708, w: 1000, h: 632}
  - id: calc
    run: [qalculate-gtk]
    at: {x: 1480, y: 727, w: 900, h: 574}
scenarios:
  - command: Print it
    category: ambiguous
    tags: [intent, icon, any-of]
    targets:
      - {window: wiki, role: push button, name: Print article}
      - {window: sheet, role: push button, name: Print}
      - {window: doc, role: push button, name: Print}
  - command: Print the piece about the Moon and the sea
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: wiki, role: push button, name: Print article}
  - command: Open the Insert menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: sheet, role: menu, name: Insert}
      - {window: doc, role: menu, name: Insert}
  - command: Open the Edit menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: calc, role: menu, name: Edit}
  - command: Open Format so I can restyle the Points column
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: sheet, role: menu, name: Format}
  - command: Surprise me with something else to read
    category: single-app
    tags: [intent, text]
    targets:
      - {window: wiki, role: link, name: Random article}
  - command: Switch on underlining
    category: ambiguous
    tags: [intent, icon, any-of]
    targets:
      - {window: sheet, role: toggle button, name: Underline}
      - {window: doc, role: toggle button, name: Underline}
