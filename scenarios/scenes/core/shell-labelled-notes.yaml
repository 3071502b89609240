version: 1
split: dev
desktop:
  theme: light
  background: "#3a5a78"
  font: Liberation Sans 11
  frames: Breeze-ob
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/labelled:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: editor
    run: [featherpad, Documents/interview.txt]
    at: {x: 120, y: 120, w: 820, h: 680}
  - id: pdf
    run: [qpdfview, Documents/manual.pdf]
    at: {x: 980, y: 90, w: 860, h: 920}
scenarios:
  - command: Open the Web Browser
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: push button, name: Web Browser}
  - command: Launch Photos
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: push button, name: Photos}
  - command: Start the Calculator from the top bar
    category: fallback
    tags: [quoted, text, named]
    targets:
      - {window: panel, role: push button, name: Calculator}
  - command: I need a shell prompt
    category: fallback
    tags: [intent, text]
    targets:
      - {window: panel, role: push button, name: Terminal}
  - command: Open a Spreadsheet
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: push button, name: Spreadsheet}
  - command: Jump to a line in the interview guide
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: editor, role: push button, name: Jump to}
