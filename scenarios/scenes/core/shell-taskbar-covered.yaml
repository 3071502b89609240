version: 1
split: test
desktop:
  theme: dark
  background: "#30343a"
  font: Cantarell 11
  frames: Breeze-ob
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: calculator
    run: [galculator]
    at: {x: 300, y: 200, w: 340, h: 380}
  - id: speedcrunch
    run: [speedcrunch]
    at: {x: 700, y: 300, w: 640, h: 420}
  - id: photo
    run: [ristretto, Pictures/hills.svg]
    at: {x: 500, y: 120, w: 900, h: 700}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/budget.csv]
    maximised: true
scenarios:
  - command: Open the Start menu
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: toggle button, name: Start}
  - command: Switch to SpeedCrunch
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: toggle button, name: SpeedCrunch}
  - command: Click galculator in the taskbar
    category: fallback
    tags: [quoted, text, named]
    targets:
      - {window: panel, role: toggle button, name: galculator}
  - command: Bring back the picture I was looking at
    category: fallback
    tags: [intent, text]
    targets:
      - {window: panel, role: toggle button, starts: hills.svg}
  - command: Open a web browser
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Web Browser}
  - command: Cut the selected cell
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Cut}
