version: 1
split: dev
desktop:
  size: 2560x1440
  theme: dark
  background: "#2b2233"
  font: Liberation Sans 11
  frames: Artwiz-boxed
windows:
  - id: code
    run: [geany, --new-instance, Code/totals.py]
    at: {x: 60, y: 60, w: 1450, h: 1200}
  - id: files
    run: [thunar, Documents]
    at: {x: 1560, y: 80, w: 900, h: 560}
  - id: terminal
    run: [xfce4-terminal, --disable-server, --title=Terminal, -x, bash]
    at: {x: 1560, y: 700, w: 900, h: 540}
setup:
  - type: ls Code Documents
  - key: enter
scenarios:
  - command: Run the script
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: code, role: push button, name: Execute}
  - command: Open the Project menu in Geany
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: code, role: menu, name: Project}
  - command: Press the up arrow in the file manager
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: files, role: push button, name: Open Parent}
  - command: Open the Bookmarks menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: files, role: menu, name: Bookmarks}
  - command: Show the terminal's Tabs menu
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: terminal, role: menu, name: Tabs}
  - command: Accept the incoming call
    category: fallback
    tags: [intent]
    absent: true
