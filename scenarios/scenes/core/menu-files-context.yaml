version: 1
split: dev
desktop:
  theme: dark
  background: "#14231e"
  font: Cantarell 10
  frames: Artwiz-boxed
windows:
  - id: qalculate
    run: [qalculate-gtk]
    at: {x: 1050, y: 380, w: 820, h: 580}
  - id: files
    run: [thunar, Code]
    at: {x: 120, y: 140, w: 860, h: 420}
setup:
  - right-click: {window: files, role: directory pane, name: Icon view}
scenarios:
  - command: Make a new folder here
    category: dialog
    tags: [intent, text]
    targets:
      - {window: files, role: menu item, name: Create Folder...}
  - command: Show the Properties of the Code folder
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: files, role: menu item, name: Properties...}
  - command: Open Terminal Here
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: files, role: menu item, name: Open Terminal Here}
  - command: Zoom In on the icons
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: files, role: menu item, name: Zoom In}
  - command: Play the voicemail
    category: fallback
    tags: [intent]
    absent: true
