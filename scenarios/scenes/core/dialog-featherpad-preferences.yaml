version: 1
split: test
desktop:
  size: 2560x1440
  theme: dark
  background: "#30343a"
  font: Cantarell 11
  frames: Onyx-Citrus
windows:
  - id: photo
    run: [ristretto, Pictures/hills.svg]
    at: {x: 1500, y: 200, w: 950, h: 760}
  - id: editor
    run: [featherpad, Documents/release.md]
    at: {x: 300, y: 380, w: 700, h: 500}
setup:
  - key: ctrl+shift+p
scenarios:
  - command: Show the Shortcuts tab
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: editor, role: page tab, name: Shortcuts}
  - command: Tick Hide search bar by default
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: editor, role: check box, name: Hide search bar by default}
  - command: In FeatherPad's preferences, open Syntax Colors
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: editor, role: page tab, name: Syntax Colors}
  - command: Get rid of the toolbar
    category: dialog
    tags: [intent, text]
    targets:
      - {window: editor, role: check box, name: Do not show toolbar}
  - command: Go back to the previous picture in the viewer
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: photo, role: push button, name: Back}
  - command: Transfer money to my savings account
    category: fallback
    tags: [intent]
    absent: true
