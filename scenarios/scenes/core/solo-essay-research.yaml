version: 1
split: dev
desktop:
  size: 3840x2160
  scale: 2
  theme: dark
  background: "#14231e"
  font: Cantarell 11
  frames: Breeze-ob
windows:
  - id: browser
    run: [chromium, "file://~/Web/wiki-tides.html"]
    at: {x: 20, y: 30, w: 940, h: 1000}
  - id: writer
    run: [abiword, Documents/essay.abw]
    at: {x: 980, y: 30, w: 920, h: 1000}
scenarios:
  - command: Take me to a Random article
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: link, name: Random article}
  - command: Cite this page
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: link, name: Cite this page}
  - command: Edit the almanac article
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: browser, role: push button, name: Edit article}
  - command: Put the essay's title in italics
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: writer, role: toggle button, name: Italic}
  - command: Open the Insert menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: writer, role: menu, name: Insert}
  - command: Press equals on the calculator
    category: fallback
    tags: [intent]
    absent: true
