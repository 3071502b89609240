version: 1
split: dev
desktop:
  size: 3840x1080
  monitors:
    - {x: 0, y: 0, w: 1920, h: 1080}
    - {x: 1920, y: 0, w: 1920, h: 1080, primary: true}
  background: "#5b6f8a"
  font: Cantarell 11
windows:
  - id: calculator
    run: [galculator]
    at: {x: 3100, y: 380, w: 360, h: 400}
  - id: list
    run: [mousepad, --disable-server, Documents/shopping.txt]
    at: {x: 240, y: 160, w: 760, h: 620}
  - id: editor
    run: [featherpad, --standalone, Documents/notes.txt]
    at: {x: 1560, y: 220, w: 960, h: 640}
tasks:
  - name: across-the-gap
    goal: Use both halves of the window that lies across the monitors
    category: single-app
    steps:
      - command: Make the search in the meeting notes match case
        targets: [{window: editor, role: check box, description: Match Case (F5)}]
        expect:
          - {widget: {window: editor, role: check box, description: Match Case (F5)}, state: checked}
      - command: Open a new tab beside the meeting notes
        targets: [{window: editor, role: push button, name: New}]
        expect:
          - {widget: {window: editor, role: page tab, name: Untitled}}
  - name: right-then-left
    goal: Press a key on the primary monitor, then open a dialog on the other
    category: single-app
    steps:
      - command: Press 8 on the calculator
        targets: [{window: calculator, role: toggle button, name: "8"}]
        expect:
          - {widget: {window: calculator, role: text}, text: "8"}
      - command: Open the Search menu of the shopping list
        targets: [{window: list, role: menu, name: Search}]
        expect:
          - {widget: {window: list, role: menu item, starts: Find and Replace}}
      - command: Choose Find and Replace
        targets: [{window: list, role: menu item, starts: Find and Replace}]
        expect:
          - {opens: Find and Replace}
