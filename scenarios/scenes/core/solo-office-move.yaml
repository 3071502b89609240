version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#6b8f71"
  font: Cantarell 10
  frames: Natura
windows:
  - id: browser
    run: [chromium, "file://~/Web/tracker-move.html"]
    at: {x: 0, y: 0, w: 1280, h: 1440}
  - id: writer
    run: [abiword, Documents/newsletter.abw]
    at: {x: 1280, y: 0, w: 1280, h: 860}
  - id: speedcrunch
    run: [speedcrunch]
    at: {x: 1280, y: 860, w: 1280, h: 580}
setup:
  - type: 45*18+120
  - key: enter
scenarios:
  - command: Open the Book the movers card
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: link, name: Book the movers}
  - command: Add a card to the Done column
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Add card to Done}
  - command: Invite a colleague
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: push button, name: Invite}
  - command: Filter the cards
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Filter cards}
  - command: Underline the newsletter's heading
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: writer, role: toggle button, name: Underline}
  - command: Open the Format menu in AbiWord
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: writer, role: menu, name: Format}
  - command: Turn my camera off
    category: fallback
    tags: [intent]
    absent: true
