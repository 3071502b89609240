version: 1
split: test
desktop:
  theme: dark
  background: "#23303a"
  font: Cantarell 11
  frames: Onyx-Citrus
windows:
  - id: writer
    run: [abiword, Documents/report.abw]
    at: {x: 40, y: 40, w: 1060, h: 960}
  - id: browser
    run: [chromium, "file://~/Web/music.html"]
    at: {x: 1130, y: 120, w: 760, h: 640}
scenarios:
  - command: Centre the heading
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: writer, role: toggle button, name: Center}
  - command: Print the quarterly report
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: writer, role: push button, name: Print}
  - command: Open the Table menu in the word processor
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: menu, name: Table}
  - command: Skip to the next song
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Next}
  - command: Browse by Artists
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: link, name: Artists}
  - command: Like this playlist
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Like}
  - command: Empty the trash
    category: fallback
    tags: [intent]
    absent: true
