version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#8a6f8f"
  font: Cantarell 11
  frames: Mikachu
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/side:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: list
    run: [mousepad, --disable-server, Projects/notes/packing.txt]
    at: {x: 1914, y: 120, w: 567, h: 620}
  - id: tent
    run: [chromium, "file://~/Web/shop-tent.html"]
    at: {x: 95, y: 40, w: 978, h: 680}
  - id: pack
    run: [chromium, "file://~/Web/shop-backpack.html"]
    at: {x: 838, y: 660, w: 1037, h: 740}
scenarios:
  - command: Increase the tent quantity by one
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: tent, role: push button, name: More}
  - command: Press Add to cart on the one with the rain cover
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: pack, role: push button, name: Add to cart}
  - command: Read reviews of the more expensive product
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: tent, role: link, name: Read reviews}
  - command: Pick Moss green for the tent
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: tent, role: radio button, name: Moss green}
  - command: Open Stores from the tent's window
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: tent, role: link, name: Stores}
  - command: Open the Document menu in my packing list
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: list, role: menu, name: Document}
