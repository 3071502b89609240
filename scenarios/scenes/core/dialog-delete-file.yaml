version: 1
split: dev
desktop:
  size: 3840x2160
  scale: 2
  theme: light
  background: "#b0794f"
  font: Liberation Sans 11
  frames: Natura
windows:
  - id: writer
    run: [abiword, Documents/letter.abw]
    at: {x: 980, y: 60, w: 900, h: 900}
  - id: files
    run: [thunar, Documents]
    at: {x: 60, y: 160, w: 880, h: 620}
setup:
  - key: down
  - key: shift+delete
scenarios:
  - command: Yes, Delete it
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: files, role: push button, name: Delete}
  - command: Press Cancel and keep the file
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: files, role: push button, name: Cancel}
  - command: Centre the title
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: writer, role: toggle button, name: Center}
  - command: Open the Tools menu in AbiWord
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: menu, name: Tools}
  - command: Turn on night light
    category: fallback
    tags: [intent]
    absent: true
