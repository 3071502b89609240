version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: light
  font: Cantarell 10
  frames: Bear2
windows:
  - id: desktop
    run: [pcmanfm-qt, --desktop, --profile, moss]
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: writer
    run: [abiword, Documents/essay.abw]
    at: {x: 360, y: 50, w: 1000, h: 900}
  - id: notes
    run: [mousepad, --disable-server, Documents/notes.txt]
    at: {x: 1280, y: 300, w: 580, h: 520}
scenarios:
  - command: Open the Holiday folder
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: desktop, role: list item, name: Holiday}
  - command: Select logo.svg on my desktop
    category: fallback
    tags: [quoted, text, named]
    targets:
      - {window: desktop, role: list item, name: logo.svg}
  - command: Click Start
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: toggle button, name: Start}
  - command: Open a terminal window
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Terminal}
  - command: Minimise everything
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: toggle button, name: Show Desktop}
  - command: Print the essay
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: writer, role: push button, name: Print}
