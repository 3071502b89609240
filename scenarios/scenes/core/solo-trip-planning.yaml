version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#7a5c58"
  font: DejaVu Sans 10
  frames: Mikachu
windows:
  - id: browser
    run: [chromium, "file://~/Web/trains.html"]
    at: {x: 80, y: 60, w: 1150, h: 900}
  - id: folder
    run: [pcmanfm-qt, Documents]
    at: {x: 1300, y: 80, w: 1000, h: 620}
  - id: calculator
    run: [galculator]
    at: {x: 2120, y: 800, w: 340, h: 380}
  - id: notes
    run: [mousepad, --disable-server, Documents/itinerary.txt]
    at: {x: 1050, y: 760, w: 850, h: 560}
scenarios:
  - command: Swap the departure and arrival stations
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Swap stations}
  - command: Tick Bringing a bicycle
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: check box, name: Bringing a bicycle}
  - command: Show My tickets on the railway site
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: browser, role: link, name: My tickets}
  - command: Select lease.pdf in the file manager
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: folder, role: list item, name: lease.pdf}
  - command: Hit AC on the calculator
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: calculator, role: toggle button, name: AC}
  - command: Start recording the screen
    category: fallback
    tags: [intent]
    absent: true
