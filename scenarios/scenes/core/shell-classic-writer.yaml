version: 1
split: dev
desktop:
  theme: light
  background: "#b0794f"
  font: Liberation Sans 10
  frames: Orang
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: writer
    run: [abiword, Documents/report.abw]
    at: {x: 200, y: 90, w: 1100, h: 860}
  - id: notes
    run: [mousepad, --disable-server, Documents/todo.txt]
    at: {x: 1250, y: 260, w: 560, h: 480}
scenarios:
  - command: Open the Applications menu
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: toggle button, name: Applications}
  - command: Launch a terminal
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Terminal}
  - command: Hide all the windows so I can see the desktop
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: toggle button, name: Show Desktop}
  - command: Start the calculator from the dock
    category: fallback
    tags: [intent, icon, named]
    targets:
      - {window: panel, role: push button, name: Calculator}
  - command: Make the heading italic
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: writer, role: toggle button, name: Italic}
  - command: Stop the slideshow
    category: fallback
    tags: [intent]
    absent: true
