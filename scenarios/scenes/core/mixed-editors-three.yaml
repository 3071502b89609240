version: 1
split: test
desktop:
  theme: light
  background: "#b5835a"
  font: Cantarell 11
  frames: Bear2
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/side:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: code
    run: [geany, --new-instance, Projects/queue/queue.c]
    at: {x: 75, y: 20, w: 874, h: 800}
  - id: list
    run: [mousepad, --disable-server, Projects/notes/groceries.txt]
    at: {x: 988, y: 30, w: 602, h: 460}
  - id: shell
    run: [qterminal, -e, tail -n 40 -f Projects/site/errors.log]
    at: {x: 930, y: 540, w: 913, h: 500}
setup:
  - key: enter
  - key: enter
scenarios:
  - command: Open the Document menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: code, role: menu, name: Document}
      - {window: list, role: menu, name: Document}
  - command: Click on the Search menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: code, role: menu, name: Search}
      - {window: list, role: menu, name: Search}
  - command: Open Edit
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: shell, role: menu item, name: Edit}
  - command: Open the View menu where I listed the eggs and lemons
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: list, role: menu, name: View}
  - command: Click File in the ring buffer source
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: code, role: menu, name: File}
  - command: Run the program
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: code, role: push button, name: Execute}
