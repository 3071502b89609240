version: 1
split: dev
desktop:
  theme: dark
  background: "#30343a"
  font: Cantarell 10
  frames: Onyx-Citrus
windows:
  - id: notes
    run: [mousepad, --disable-server, Documents/notes.txt]
    at: {x: 100, y: 220, w: 820, h: 640}
  - id: editor
    run: [featherpad, --standalone, Documents/release.md]
    at: {x: 1020, y: 160, w: 800, h: 700}
tasks:
  - name: line-numbers
    goal: Make Mousepad number its lines
    category: dialog
    steps:
      - command: Open the Edit menu in Mousepad
        targets: [{window: notes, role: menu, name: Edit}]
        expect:
          - {widget: {window: notes, role: menu item, name: Preferences...}}
      - command: Open the preferences
        targets: [{window: notes, role: menu item, name: Preferences...}]
        expect:
          - {opens: Mousepad Preferences}
      - command: Have every line numbered
        targets: [{window: notes, role: check box, name: Show line numbers}]
        expect:
          - {widget: {window: notes, role: check box, name: Show line numbers}, state: checked}
  - name: hide-the-toolbar
    goal: Turn FeatherPad's toolbar off
    category: dialog
    steps:
      - command: Open the Options menu
        targets: [{window: editor, role: menu item, name: Options}]
        expect:
          - {widget: {window: editor, role: menu item, name: Preferences}}
      - command: Choose Preferences
        targets: [{window: editor, role: menu item, name: Preferences}]
        expect:
          - {opens: Preferences}
      - command: Get rid of the toolbar
        targets: [{window: editor, role: check box, name: Do not show toolbar}]
        expect:
          - {widget: {window: editor, role: check box, name: Do not show toolbar}, state: checked}
  - name: about
    goal: See the version of the editor that has the focus
    category: ambiguous
    tags: [by-focus]
    steps:
      - command: Open the Help menu
        targets: [{window: editor, role: menu item, name: Help}]
        expect:
          - {widget: {window: editor, role: menu item, name: About}}
      - command: Show me which version this is
        targets: [{window: editor, role: menu item, name: About}]
        expect:
          - {opens: About FeatherPad}
