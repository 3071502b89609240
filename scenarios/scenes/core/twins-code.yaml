version: 1
split: test
desktop:
  theme: light
  background: "#3a5a78"
  font: DejaVu Sans 9
  frames: Clearlooks-Olive
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: py
    run: [geany, --new-instance, Projects/weather/forecast.py]
    at: {x: 20, y: 19, w: 940, h: 790}
  - id: c
    run: [geany, --new-instance, Projects/queue/queue.c]
    at: {x: 940, y: 173, w: 950, h: 828}
scenarios:
  - command: Run the Python script
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: py, role: push button, name: Execute}
  - command: Compile the ring buffer without linking it
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: c, role: push button, name: Compile}
  - command: Open the Project menu in the forecast.py window
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: py, role: menu, name: Project}
  - command: Open the Search menu in the code that reads the station data
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: py, role: menu, name: Search}
  - command: Show the Tools menu for queue.c
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: c, role: menu, name: Tools}
  - command: Throw away my changes to the Python code and load it again
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: py, role: push button, name: Revert}
