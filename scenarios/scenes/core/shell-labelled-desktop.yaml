version: 1
split: dev
desktop:
  size: 3840x2160
  scale: 2
  theme: dark
  font: DejaVu Sans 10
  frames: Onyx-Citrus
windows:
  - id: desktop
    run: [pcmanfm-qt, --desktop, --profile, ocean]
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/labelled:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: sheet
    run: [gnumeric, --no-splash, Documents/inventory.csv]
    at: {x: 420, y: 120, w: 1200, h: 780}
scenarios:
  - command: Open the Terminal
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: push button, name: Terminal}
  - command: Open Files from the panel
    category: fallback
    tags: [quoted, text, named]
    targets:
      - {window: panel, role: push button, name: Files}
  - command: Select the Holiday folder
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: desktop, role: list item, name: Holiday}
  - command: Open reminders.txt
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: desktop, role: list item, name: reminders.txt}
  - command: I want to look something up online
    category: fallback
    tags: [intent, text]
    targets:
      - {window: panel, role: push button, name: Web Browser}
  - command: Draw an oval on the sheet
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: sheet, role: push button, name: Ellipse}
