version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#c9b79c"
  font: Cantarell 11
  frames: Natura
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: qalculate
    run: [qalculate-gtk]
    at: {x: 400, y: 300, w: 820, h: 580}
  - id: pdf
    run: [qpdfview, Documents/manual.pdf]
    at: {x: 900, y: 200, w: 900, h: 900}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/sales.csv]
    at: {x: 700, y: 300, w: 1100, h: 700}
  - id: writer
    run: [abiword, Documents/newsletter.abw]
    maximised: true
scenarios:
  - command: Switch to Qalculate!
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: toggle button, name: Qalculate!}
  - command: Go back to sales.csv
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: toggle button, starts: sales.csv}
  - command: Bring up the PDF from the taskbar
    category: fallback
    tags: [intent, text, named]
    targets:
      - {window: panel, role: toggle button, starts: manual}
  - command: Show the list of Applications
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: panel, role: toggle button, name: Applications}
  - command: Start the file manager
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Files}
