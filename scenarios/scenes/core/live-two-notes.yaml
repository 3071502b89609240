version: 1
split: test
desktop:
  background: "#7a9e8e"
  font: Liberation Sans 11
  frames: Clearlooks-Olive
windows:
  - id: packing
    run: [mousepad, --disable-server, Projects/notes/packing.txt]
    at: {x: 1040, y: 380, w: 720, h: 560}
  - id: groceries
    run: [mousepad, --disable-server, Projects/notes/groceries.txt]
    at: {x: 140, y: 100, w: 720, h: 560}
setup:
  - focus: packing
  - key: ctrl+end
  - type: "[ ] whistle"
  - focus: groceries
  - key: ctrl+end
  - type: "- honey"
tasks:
  - name: save-both
    goal: Save each of two lists from its own window
    category: multi-window
    steps:
      - command: Open the File menu of the packing list
        targets: [{window: packing, role: menu, name: File}]
        expect:
          - {widget: {window: packing, role: menu item, name: Save}}
      - command: Save the packing list
        targets:
          - {window: packing, role: menu item, name: Save}
          - {window: packing, role: menu item, name: Save All}
        expect:
          - {file: Projects/notes/packing.txt, contains: whistle}
      - command: Open File in the window that lists oat milk
        targets: [{window: groceries, role: menu, name: File}]
        expect:
          - {widget: {window: groceries, role: menu item, name: Save}}
      - command: Save the shopping list
        targets:
          - {window: groceries, role: menu item, name: Save}
          - {window: groceries, role: menu item, name: Save All}
        expect:
          - {file: Projects/notes/groceries.txt, contains: honey}
  - name: go-to-a-line
    goal: Open Go To for the list that lacks the focus
    category: multi-window
    steps:
      - command: Open Search in the note about the hike
        targets: [{window: packing, role: menu, name: Search}]
        expect:
          - {widget: {window: packing, role: menu item, starts: Go to}}
      - command: Jump to a line by its number
        targets: [{window: packing, role: menu item, starts: Go to}]
        expect:
          - {opens: Go To}
  - name: document-menu
    goal: Open a menu of the window that is named by its file
    category: multi-window
    steps:
      - command: Show the Document menu for groceries.txt
        targets: [{window: groceries, role: menu, name: Document}]
        expect:
          - {widget: {window: groceries, role: menu, name: Filetype}}
