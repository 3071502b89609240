version: 1
split: test
desktop:
  background: "#8a7f9c"
  font: Cantarell 11
  frames: Clearlooks-3.4
windows:
  - id: editor
    run: [featherpad, --standalone, Documents/todo.txt]
    at: {x: 1060, y: 260, w: 760, h: 620}
  - id: note
    run: [mousepad, --disable-server, Projects/notes/standup.txt]
    at: {x: 120, y: 120, w: 780, h: 560}
setup:
  - key: ctrl+end
  - type: "Later: tidy the backlog."
tasks:
  - name: save-a-copy
    goal: Save the changed note as monday.txt
    category: dialog
    steps:
      - command: Open the File menu in Mousepad
        targets: [{window: note, role: menu, name: File}]
        expect:
          - {widget: {window: note, role: menu item, name: Save As...}}
      - command: Choose Save As
        targets: [{window: note, role: menu item, name: Save As...}]
        then:
          - key: ctrl+a
          - type: monday.txt
        expect:
          - {opens: Save As}
          - {widget: {window: note, role: text, name: "Name:"}, text: monday.txt}
      - command: Save the file under this name
        targets: [{window: note, role: push button, name: Save}]
        expect:
          - {file: Projects/notes/monday.txt, contains: tidy the backlog}
  - name: write-and-save
    goal: Write a reminder in a new tab and save it as bins.txt
    category: single-app
    steps:
      - command: Start a new tab in the editor that shows todo.txt
        targets: [{window: editor, role: push button, name: New}]
        then:
          - type: Put the bins out
        expect:
          - {widget: {window: editor, role: page tab, starts: "*Untitled"}}
          - {widget: {window: editor, role: text}, text: Put the bins out}
      - command: Save the reminder about the bins
        targets: [{window: editor, role: push button, name: Save}]
        then:
          - key: ctrl+a
          - type: bins.txt
        expect:
          - {opens: Save as}
          - {widget: {window: editor, role: text, name: "File name:"}, text: bins.txt}
      - command: Press Save in the dialog
        targets: [{window: editor, role: push button, name: Save}]
        expect:
          - {file: Documents/bins.txt, contains: Put the bins out}
  - name: search-menu
    goal: Open the Search menu of the editor that has the focus
    category: ambiguous
    tags: [by-focus]
    steps:
      - command: Open the Search menu
        targets: [{window: note, role: menu, name: Search}]
        expect:
          - {widget: {window: note, role: menu item, starts: Find and Replace}}
