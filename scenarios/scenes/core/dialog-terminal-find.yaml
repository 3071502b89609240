version: 1
split: dev
desktop:
  theme: dark
  background: "#101828"
  font: Liberation Sans 10
  frames: Artwiz-boxed
windows:
  - id: code
    run: [geany, --new-instance, Code/totals.py]
    at: {x: 40, y: 40, w: 1100, h: 800}
  - id: terminal
    run: [xfce4-terminal, --disable-server, --title=Terminal, -x, bash]
    at: {x: 1060, y: 480, w: 800, h: 520}
setup:
  - type: cat Documents/sales.csv
  - key: enter
  - key: ctrl+shift+f
scenarios:
  - command: Make the search Case sensitive
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: terminal, role: check box, name: Case sensitive}
  - command: Toggle Wrap around in the terminal's Find box
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: terminal, role: check box, name: Wrap around}
  - command: Match entire word only
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: terminal, role: check box, name: Match entire word only}
  - command: Start a new file in Geany
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: code, role: push button, name: New}
  - command: Pick a colour to insert in the code
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: code, role: push button, name: Color Chooser}
  - command: Archive this email
    category: fallback
    tags: [intent]
    absent: true
