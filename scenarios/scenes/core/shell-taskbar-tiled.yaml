version: 1
split: dev
desktop:
  theme: light
  background: "#7a5c58"
  font: DejaVu Sans 9
  frames: Orang
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: shell
    run: [qterminal, -e, bash]
    at: {x: 200, y: 200, w: 640, h: 420}
  - id: writer
    run: [abiword, Documents/letter.abw]
    at: {x: 0, y: 0, w: 960, h: 1040}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/rainfall.csv]
    at: {x: 960, y: 0, w: 960, h: 1040}
scenarios:
  - command: Switch to Shell No. 1
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: toggle button, name: Shell No. 1}
  - command: Press Start on the taskbar
    category: fallback
    tags: [quoted, text, named]
    targets:
      - {window: panel, role: toggle button, name: Start}
  - command: Launch Chromium
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Web Browser}
  - command: Let me browse my folders
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Files}
  - command: Centre the heading of the letter
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: writer, role: toggle button, name: Center}
