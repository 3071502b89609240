version: 1
split: dev
desktop:
  background: "#4f7d6b"
  font: Liberation Sans 11
windows:
  - id: calculator
    run: [galculator]
    at: {x: 1240, y: 300, w: 360, h: 400}
  - id: list
    run: [mousepad, --disable-server, Documents/shopping.txt]
    at: {x: 160, y: 140, w: 760, h: 620}
tasks:
  - name: work-out-a-sum
    goal: Work out the square root of 96 + 48
    category: single-app
    steps:
      - command: Press 9 on the calculator
        targets: [{window: calculator, role: toggle button, name: "9"}]
        expect:
          - {widget: {window: calculator, role: text}, text: "9"}
      - command: Press the calculator's 6 key
        targets: [{window: calculator, role: toggle button, name: "6"}]
        expect:
          - {widget: {window: calculator, role: text}, text: "96"}
      # An operator leaves the display as it was, so the result shows which one was pressed.
      - command: Press plus on the calculator
        targets: [{window: calculator, role: toggle button, name: "+"}]
        then:
          - type: "48"
          - key: enter
        expect:
          - {widget: {window: calculator, role: text}, text: "144"}
      - command: Take the square root of the result
        targets: [{window: calculator, role: toggle button, name: sqrt}]
        expect:
          - {widget: {window: calculator, role: text}, text: "12"}
  - name: scientific-mode
    goal: Switch the calculator to its scientific keys
    category: dialog
    steps:
      - command: Open the calculator's View menu
        targets: [{window: calculator, role: menu, name: View}]
        expect:
          - {widget: {window: calculator, role: radio menu item, name: Scientific Mode}}
      - command: Switch to Scientific Mode
        targets: [{window: calculator, role: radio menu item, name: Scientific Mode}]
        expect:
          - {widget: {window: calculator, role: toggle button, name: sin}}
  - name: no-video
    goal: Click nothing, because no video is playing
    category: fallback
    steps:
      - command: Pause the video
        absent: true
