version: 1
split: dev
desktop:
  size: 3840x2160
  scale: 2
  theme: light
  background: "#93a06b"
  font: Cantarell 11
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/labelled:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: lease
    run: [abiword, Projects/writing/lease.rtf]
    at: {x: 20, y: 55, w: 920, h: 909}
  - id: letter
    run: [abiword, Projects/writing/cover-letter.rtf]
    at: {x: 970, y: 94, w: 920, h: 947}
scenarios:
  - command: Print the lease
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: lease, role: push button, name: Print}
  - command: Open the Format menu in my job application
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: letter, role: menu, name: Format}
  - command: Open the Table menu in the rental agreement
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: lease, role: menu, name: Table}
  - command: Turn on italics in the document about the deposit
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: lease, role: toggle button, name: Italic}
  - command: Click Insert in the cover letter
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: letter, role: menu, name: Insert}
  - command: Underline the selection in the cover letter
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: letter, role: toggle button, name: Underline}
