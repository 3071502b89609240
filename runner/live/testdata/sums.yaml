version: 1
desktop: {size: 1100x600}
windows:
  - {id: calc, run: [galculator], at: {x: 620, y: 80, w: 400, h: 400}}
  - {id: notes, run: [mousepad, note.txt], at: {x: 30, y: 40, w: 520, h: 400}}
tasks:
  - name: add-and-note
    goal: Work out 7 + 5, and note the answer
    category: single-app
    steps:
      - command: Press 7
        targets: [{window: calc, role: toggle button, name: "7"}]
        expect: [{widget: {window: calc, role: text}, text: "7"}]
      - command: Press the plus key
        targets: [{window: calc, role: toggle button, name: "+"}]
        then: [type: "5="]
        expect: [{widget: {window: calc, role: text}, text: "12"}]
      - command: Click in the note
        targets: [{window: notes, role: text}]
        then: [type: twelve, key: ctrl+s]
        expect: [{file: note.txt, text: twelve}]
      - command: Mute the microphone
        absent: true
