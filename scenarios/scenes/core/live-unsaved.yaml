version: 1
split: test
desktop:
  theme: dark
  background: "#101828"
  font: Liberation Sans 11
  frames: Syscrash
windows:
  - id: calculator
    run: [galculator]
    at: {x: 240, y: 520, w: 360, h: 400}
  - id: notes
    run: [mousepad, --disable-server, Documents/notes.txt]
    at: {x: 820, y: 140, w: 900, h: 680}
setup:
  - type: "Draft: "
  - key: ctrl+w
tasks:
  - name: keep-the-changes
    goal: Answer the question about unsaved changes by saving them
    category: dialog
    steps:
      - command: Keep my changes before it closes
        targets: [{window: notes, role: push button, name: Save}]
        expect:
          - {file: Documents/notes.txt, contains: "Draft: Planning meeting"}
  - name: carry-on-writing
    goal: Dismiss the question and go on typing
    category: dialog
    steps:
      - command: Cancel that, I'm not finished
        targets: [{window: notes, role: push button, name: Cancel}]
        then:
          - type: "second "
        expect:
          - {widget: {window: notes, role: text}, contains: "Draft: second Planning"}
  - name: past-the-dialog
    goal: Use the calculator while another application's dialog has the focus
    category: single-app
    steps:
      - command: Press 4 on the calculator
        targets: [{window: calculator, role: toggle button, name: "4"}]
        expect:
          - {widget: {window: calculator, role: text}, text: "4"}
