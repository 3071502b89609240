version: 1
split: test
desktop:
  theme: light
  background: "#3a5a78"
  font: DejaVu Sans 9
  frames: Bear2
windows:
  - id: browser
    run: [chromium, "file://~/Web/podcasts.html"]
    at: {x: 700, y: 40, w: 1150, h: 700}
  - id: editor
    run: [featherpad, Documents/recipe.txt]
    at: {x: 40, y: 120, w: 640, h: 720}
  - id: calculator
    run: [galculator]
    at: {x: 1400, y: 660, w: 340, h: 380}
scenarios:
  - command: Silence the episode
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Mute}
  - command: Open my Queue in Earshot
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: browser, role: link, name: Queue}
  - command: Follow this show
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: push button, name: Follow}
  - command: Download this podcast
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Download}
  - command: Start a new document in FeatherPad
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: editor, role: push button, name: New}
  - command: Open the Search menu in the recipe
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: editor, role: menu item, name: Search}
  - command: Scan a page from the scanner
    category: fallback
    tags: [intent]
    absent: true
