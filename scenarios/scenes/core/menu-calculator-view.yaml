version: 1
split: test
desktop:
  theme: light
  background: "#d8dee4"
  font: Liberation Sans 11
  frames: Clearlooks-3.4
windows:
  - id: writer
    run: [abiword, Documents/letter.abw]
    at: {x: 60, y: 40, w: 1100, h: 960}
  - id: notes
    run: [mousepad, --disable-server, Documents/shopping.txt]
    at: {x: 1200, y: 560, w: 620, h: 440}
  - id: calculator
    run: [galculator]
    at: {x: 1260, y: 110, w: 340, h: 380}
setup:
  - click: {window: calculator, role: menu, name: View}
scenarios:
  - command: Switch to Scientific Mode
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: calculator, role: radio menu item, name: Scientific Mode}
  - command: Put the calculator in Paper Mode
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: calculator, role: radio menu item, name: Paper Mode}
  - command: Untick Show menu bar
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: calculator, role: check menu item, name: Show menu bar}
  - command: Open the Buttons submenu
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: calculator, role: menu, name: Buttons}
  - command: Forward this email to the landlord
    category: fallback
    tags: [intent]
    absent: true
