version: 1
split: dev
desktop:
  theme: dark
  background: "#262626"
  font: Cantarell 11
  frames: Onyx-Citrus
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/labelled:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: boat
    run: [ristretto, Projects/pictures/sailboat.png]
    at: {x: 60, y: 94, w: 860, h: 677}
  - id: peaks
    run: [ristretto, Projects/pictures/mountains.png]
    at: {x: 980, y: 307, w: 880, h: 696}
scenarios:
  - command: Zoom in on the sunset at sea
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: boat, role: push button, name: Zoom In}
  - command: Open the Edit menu for mountains.png
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: peaks, role: menu, name: Edit}
  - command: Open View on the sailboat picture
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: boat, role: menu, name: View}
  - command: Click File on the picture with the yellow sun
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: boat, role: menu, name: File}
  - command: Show the snowy peaks full screen
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: peaks, role: push button, name: Fullscreen}
