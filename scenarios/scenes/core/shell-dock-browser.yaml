version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#4f7cac"
  font: DejaVu Sans 10
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: pdf
    run: [qpdfview, Documents/lease.pdf]
    at: {x: 1400, y: 100, w: 1000, h: 1100}
  - id: browser
    run: [chromium, "file://~/Web/music.html"]
    at: {x: 140, y: 120, w: 1180, h: 860}
scenarios:
  - command: I need a calculator
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Calculator}
  - command: Open the file manager from the dock
    category: fallback
    tags: [intent, icon, named]
    targets:
      - {window: panel, role: push button, name: Files}
  - command: Give me a command line
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Terminal}
  - command: Open something to jot a note in
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Text Editor}
  - command: Go to the next page of the lease
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: pdf, role: push button, name: Next page}
  - command: Compile the program
    category: fallback
    tags: [intent]
    absent: true
