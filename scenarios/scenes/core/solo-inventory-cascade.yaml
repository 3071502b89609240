version: 1
split: dev
desktop:
  theme: light
  background: "#4f7cac"
  font: Cantarell 11
  frames: Clearlooks-Olive
windows:
  - id: folder
    run: [pcmanfm-qt, Code]
    at: {x: 40, y: 30, w: 900, h: 560}
  - id: sheet
    run: [gnumeric, --no-splash, Documents/inventory.csv]
    at: {x: 260, y: 260, w: 1150, h: 640}
  - id: notes
    run: [mousepad, --disable-server, Documents/release.md]
    at: {x: 1180, y: 520, w: 680, h: 500}
scenarios:
  - command: Show the files as a detailed list
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: folder, role: check box, name: Detailed List}
  - command: Select primes.c
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: folder, role: list item, name: primes.c}
  - command: Show one more decimal place
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Increase Precision}
  - command: Open Gnumeric's Format menu
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: sheet, role: menu, name: Format}
  - command: Print the inventory
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: sheet, role: push button, name: Print}
  - command: Answer the phone
    category: fallback
    tags: [intent]
    absent: true
