version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#7a5c58"
  font: Cantarell 10
  frames: Breeze-ob
windows:
  - id: sheet
    run: [gnumeric, --no-splash, Documents/sales.csv]
    at: {x: 1350, y: 80, w: 1150, h: 800}
  - id: files
    run: [thunar, Documents]
    at: {x: 1500, y: 920, w: 900, h: 460}
  - id: writer
    run: [abiword, Documents/essay.abw]
    at: {x: 120, y: 80, w: 1150, h: 1250}
setup:
  - click: {window: writer, role: menu, name: Insert}
  - click: {window: writer, role: menu item, name: Break...}
scenarios:
  - command: Make it a Column break
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: radio button, name: Column break}
  - command: Start the section on an Odd page
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: radio button, name: Odd page}
  - command: Choose Continuous in the Insert Break dialog
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: radio button, name: Continuous}
  - command: Never mind, press Cancel
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: push button, name: Cancel}
  - command: Look for a file by name in the file manager
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: files, role: toggle button, name: Search for Files...}
  - command: Format the number as money
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Accounting}
