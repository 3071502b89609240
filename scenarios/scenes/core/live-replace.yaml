version: 1
split: dev
desktop:
  background: "#6b8f71"
  font: Liberation Sans 10
  frames: Clearlooks-3.4
windows:
  - id: files
    run: [thunar, Projects]
    at: {x: 1120, y: 460, w: 720, h: 500}
  - id: notes
    run: [mousepad, --disable-server, Documents/notes.txt]
    at: {x: 100, y: 100, w: 920, h: 800}
setup:
  - key: ctrl+r
  - type: Mondays
tasks:
  - name: replace-a-word
    goal: Move the stock counts from Mondays to Tuesdays
    category: dialog
    steps:
      - command: Click the Replace with field
        targets: [{window: notes, role: text, in: {role: combo box, name: "Replace with:"}}]
        then:
          - type: Tuesdays
        expect:
          - {widget: {window: notes, role: text, in: {role: combo box, name: "Replace with:"}}, text: Tuesdays}
      - command: Only match words with the same capitals
        targets: [{window: notes, role: check box, name: Match case}]
        expect:
          - {widget: {window: notes, role: check box, name: Match case}, state: checked}
      - command: Press Replace
        targets: [{window: notes, role: push button, name: Replace}]
        expect:
          - {widget: {window: notes, role: text, in: {role: scroll pane}}, contains: Fridays to Tuesdays}
  - name: whole-words
    goal: Tick one of several like options
    category: dialog
    steps:
      - command: Tick Match whole word
        targets: [{window: notes, role: check box, name: Match whole word}]
        expect:
          - {widget: {window: notes, role: check box, name: Match whole word}, state: checked}
  - name: list-the-folders
    goal: Change the view of the application that shows folders
    category: ambiguous
    tags: [by-content]
    steps:
      - command: Open the View menu so I can change how the folders are shown
        targets: [{window: files, role: menu, name: View}]
        expect:
          - {widget: {window: files, role: check menu item, name: List View}}
      - command: Show the folders as a list with their details
        targets: [{window: files, role: check menu item, name: List View}]
        expect:
          - {widget: {window: files, role: table column header, name: Size}}
