version: 1
split: dev
desktop:
  size: 2560x1440
  theme: dark
  background: "#2d2a1f"
  font: Cantarell 10
  frames: Clearlooks-Olive
windows:
  - id: css
    run: [geany, --new-instance, Projects/site/theme.css]
    at: {x: 0, y: 0, w: 1280, h: 720}
  - id: sh
    run: [geany, --new-instance, Projects/site/backup.sh]
    at: {x: 0, y: 720, w: 1280, h: 720}
  - id: c
    run: [geany, --new-instance, Projects/queue/queue.c]
    at: {x: 1280, y: 0, w: 1280, h: 1440}
scenarios:
  - command: Pick a colour for the stylesheet
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: css, role: push button, name: Color Chooser}
  - command: Open the Edit menu in backup.sh
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: sh, role: menu, name: Edit}
  - command: Open View in the shell script's window
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: sh, role: menu, name: View}
  - command: Click the Search menu in theme.css
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: css, role: menu, name: Search}
  - command: Open the Document menu where push and pop are defined
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: c, role: menu, name: Document}
