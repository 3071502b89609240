version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: light
  background: "#b5835a"
  font: DejaVu Sans 9
  frames: Clearlooks-3.4
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: poem
    run: [mousepad, --disable-server, Projects/notes/draft-1.txt]
    at: {x: 120, y: 77, w: 780, h: 539}
  - id: soup
    run: [mousepad, --disable-server, Projects/notes/draft-2.txt]
    at: {x: 820, y: 347, w: 860, h: 559}
scenarios:
  - command: Open the Edit menu on the poem
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: poem, role: menu, name: Edit}
  - command: In the soup recipe, open Search
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: soup, role: menu, name: Search}
  - command: Click File in draft-1
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: poem, role: menu, name: File}
  - command: Pull down View in the text about boats and gulls
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: poem, role: menu, name: View}
  - command: Open the Document menu of the second draft
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: soup, role: menu, name: Document}
