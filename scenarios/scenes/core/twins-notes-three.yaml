version: 1
split: dev
desktop:
  theme: light
  background: "#4f7d6b"
  font: Liberation Sans 11
  frames: Clearlooks-Olive
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: shop
    run: [mousepad, --disable-server, Projects/notes/groceries.txt]
    at: {x: 80, y: 87, w: 560, h: 479}
  - id: stand
    run: [mousepad, --disable-server, Projects/notes/standup.txt]
    at: {x: 700, y: 161, w: 620, h: 423}
  - id: pack
    run: [mousepad, --disable-server, Projects/notes/packing.txt]
    at: {x: 1200, y: 474, w: 620, h: 460}
scenarios:
  - command: Open the File menu of groceries.txt
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: shop, role: menu, name: File}
  - command: Open Search in the stand-up notes
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: stand, role: menu, name: Search}
  - command: Click Edit in the window that lists oat milk
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: shop, role: menu, name: Edit}
  - command: Show the View menu for the packing list
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: pack, role: menu, name: View}
  - command: Open the Document menu on the note about the login fix
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: stand, role: menu, name: Document}
