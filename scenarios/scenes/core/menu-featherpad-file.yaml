version: 1
split: dev
desktop:
  size: 3840x2160
  scale: 2
  theme: light
  background: "#7a5c58"
  font: Cantarell 11
  frames: Natura
windows:
  - id: sheet
    run: [gnumeric, --no-splash, Documents/rainfall.csv]
    at: {x: 820, y: 80, w: 1060, h: 760}
  - id: editor
    run: [featherpad, Documents/itinerary.txt]
    at: {x: 80, y: 200, w: 700, h: 460}
setup:
  - click: {window: editor, role: menu item, name: File}
scenarios:
  - command: Print the itinerary
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: editor, role: menu item, name: Print}
  - command: Save with Encoding
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: editor, role: menu item, name: Save with Encoding}
  - command: Show Recently Modified files
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: editor, role: menu item, name: Recently Modified}
  - command: Save the itinerary under another name
    category: dialog
    tags: [intent, text, named]
    targets:
      - {window: editor, role: menu item, name: Save As}
  - command: Check the weather forecast for tomorrow
    category: fallback
    tags: [intent]
    absent: true
