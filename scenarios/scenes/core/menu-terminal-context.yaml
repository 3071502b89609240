version: 1
split: test
desktop:
  theme: dark
  background: "#2b2233"
  font: DejaVu Sans 10
  frames: Onyx-Citrus
windows:
  - id: browser
    run: [chromium, "file://~/Web/router.html"]
    at: {x: 60, y: 60, w: 1000, h: 780}
  - id: terminal
    run: [xfce4-terminal, --disable-server, --title=Terminal, -x, bash]
    at: {x: 900, y: 480, w: 860, h: 440}
setup:
  - type: head Documents/inventory.csv
  - key: enter
  - right-click: {window: terminal, role: terminal, name: Terminal}
scenarios:
  - command: Open Tab
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: terminal, role: menu item, name: Open Tab}
  - command: Make the terminal Read-Only
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: terminal, role: check menu item, name: Read-Only}
  - command: Write the output to a file
    category: dialog
    tags: [intent, text]
    targets:
      - {window: terminal, role: menu item, name: Save Contents...}
  - command: Send Signal to the process
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: terminal, role: menu, name: Send Signal}
  - command: Turn to the next page of the PDF
    category: fallback
    tags: [intent]
    absent: true
