version: 1
split: test
desktop:
  theme: light
  background: "#8a6f8f"
  font: DejaVu Sans 10
  frames: Clearlooks-Olive
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: sheet
    run: [gnumeric, Projects/tables/league.csv]
    maximised: true
  - id: notes
    run: [mousepad, --disable-server, Projects/notes/standup.txt]
    at: {x: 620, y: 347, w: 640, h: 424}
  - id: calc
    run: [galculator]
    at: {x: 1400, y: 404, w: 380, h: 385}
scenarios:
  - command: Open the Help menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: calc, role: menu, name: Help}
  - command: Click Edit
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: calc, role: menu, name: Edit}
  - command: Put the Team heading in bold
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: sheet, role: toggle button, name: Bold}
  - command: Open the View menu for the team standings
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: sheet, role: menu, name: View}
  - command: Open File in the text about the new certificates
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: notes, role: menu, name: File}
  - command: Chart these results
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Chart...}
