version: 1
split: test
desktop:
  theme: dark
  background: "#30222e"
  font: Cantarell 10
  frames: Onyx-Citrus
windows:
  - id: ini
    run: [featherpad, --standalone, Projects/site/server.ini]
    at: {x: 40, y: 40, w: 720, h: 620}
  - id: log
    run: [featherpad, --standalone, Projects/site/errors.log]
    at: {x: 800, y: 80, w: 1000, h: 440}
  - id: readme
    run: [featherpad, --standalone, Projects/weather/README.md]
    at: {x: 640, y: 560, w: 860, h: 490}
scenarios:
  - command: Reload errors.log from disk
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: log, role: push button, name: Reload}
  - command: Open Options in the window with the port and pool settings
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: ini, role: menu item, name: Options}
  - command: Open the Search menu in the README
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: readme, role: menu item, name: Search}
  - command: Start a find and replace in the file that sets workers = 4
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: ini, role: push button, name: Replace}
  - command: Click Edit where the 503 failure is shown
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: log, role: menu item, name: Edit}
  - command: Open the File menu for server.ini
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: ini, role: menu item, name: File}
