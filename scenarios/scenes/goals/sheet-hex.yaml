version: 1
split: test
desktop: {size: 1280x800, background: "#3f5f5a"}
windows:
  - {id: calculator, run: [galculator], at: {x: 500, y: 120, w: 360, h: 400}}
  - {id: note, run: [mousepad, --disable-server, Sheets/controller.txt], at: {x: 20, y: 200, w: 450, h: 380}}
keep: [unchanged: .]
tasks:
  - name: address-in-hex
    goal: >-
      Switch the calculator to its scientific mode, and leave it showing the greenhouse controller's device address in hexadecimal
    category: dialog
    tags: [two-apps]
    expect:
      - {widget: {window: calculator, role: toggle button, name: sin}}
      - {widget: {window: calculator, role: text}, matches: '(?i)^BC ?F3\b'}
    solution:
      - click: {window: calculator, role: menu, name: View}
      - click: {window: calculator, role: radio menu item, name: Scientific Mode}
      - type: "48371"
      - click: {window: calculator, role: menu, name: Calculator}
      - click: {window: calculator, role: menu, starts: Number}
      - click: {window: calculator, role: radio menu item, starts: Hex}
