version: 1
split: dev
desktop:
  theme: light
  background: "#3a5a78"
  font: Cantarell 11
  frames: Clearlooks-3.4
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/labelled:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: bank
    run: [chromium, "file://~/Web/bank.html"]
    at: {x: 20, y: 55, w: 1000, h: 735}
  - id: sheet
    run: [gnumeric, Projects/tables/expenses.csv]
    at: {x: 1040, y: 65, w: 860, h: 580}
  - id: notes
    run: [featherpad, --standalone, Projects/notes/groceries.txt]
    at: {x: 860, y: 635, w: 760, h: 416}
scenarios:
  - command: Print my statement
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: bank, role: push button, name: Print statement}
  - command: Open the Help menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: notes, role: menu item, name: Help}
  - command: Open the File menu for the hotel and dinner costs
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: sheet, role: menu, name: File}
  - command: Make this a standing order
    category: single-app
    tags: [intent, text]
    targets:
      - {window: bank, role: check box, name: Repeat monthly}
  - command: Log out of the bank
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: bank, role: link, name: Log out}
  - command: Click Edit
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: notes, role: menu item, name: Edit}
  - command: Download the statement
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: bank, role: push button, name: Download statement}
