version: 1
split: test
desktop:
  theme: light
  font: Liberation Sans 11
  frames: Mikachu
windows:
  - id: desktop
    run: [pcmanfm-qt, --desktop, --profile, ocean]
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
scenarios:
  - command: Open Invoices
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: desktop, role: list item, name: Invoices}
  - command: Select the picture file
    category: fallback
    tags: [intent, text]
    targets:
      - {window: desktop, role: list item, name: logo.svg}
  - command: Open Applications on the top panel
    category: fallback
    tags: [quoted, text, named]
    targets:
      - {window: panel, role: toggle button, name: Applications}
  - command: Start the web browser
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Web Browser}
  - command: Undo my last edit
    category: fallback
    tags: [intent]
    absent: true
