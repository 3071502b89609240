version: 1
split: dev
desktop:
  size: 2560x1440
  theme: dark
  background: "#101828"
  font: Cantarell 11
  frames: Syscrash
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/side:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: notes
    run: [mousepad, --disable-server, Documents/release.md]
    at: {x: 1650, y: 120, w: 800, h: 700}
  - id: code
    run: [geany, --new-instance, Code/primes.c]
    at: {x: 140, y: 80, w: 1450, h: 1100}
scenarios:
  - command: Get me on the internet
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Web Browser}
  - command: Launch the terminal from the side panel
    category: fallback
    tags: [intent, icon, named]
    targets:
      - {window: panel, role: push button, name: Terminal}
  - command: Browse my files
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Files}
  - command: Open the calculator app
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Calculator}
  - command: Open Mousepad's Search menu
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: notes, role: menu, name: Search}
