version: 1
split: test
desktop:
  size: 2560x1440
  theme: dark
  background: "#101820"
  font: Cantarell 10
  frames: Clearlooks-3.4
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: files
    run: [pcmanfm-qt, Projects/pictures]
    at: {x: 60, y: 88, w: 900, h: 527}
  - id: photo
    run: [ristretto, Projects/pictures/sailboat.png]
    at: {x: 200, y: 653, w: 1000, h: 658}
  - id: pdf
    run: [qpdfview, Projects/print/newsletter.pdf]
    at: {x: 1240, y: 88, w: 1200, h: 1166}
scenarios:
  - command: Zoom out a bit
    category: ambiguous
    tags: [intent, icon, by-focus]
    targets:
      - {window: pdf, role: push button, name: Zoom out}
  - command: Open the Bookmarks menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: pdf, role: menu item, name: Bookmarks}
  - command: Open the Go menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: files, role: menu item, name: Go}
      - {window: photo, role: menu, name: Go}
  - command: Magnify the sunset
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: photo, role: push button, name: Zoom In}
  - command: Click Edit where I'm reading about the orchard
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: pdf, role: menu item, name: Edit}
  - command: Open the Tools menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: files, role: menu item, name: Tools}
