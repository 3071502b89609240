version: 1
split: dev
desktop:
  size: 2560x1440
  theme: light
  background: "#b0794f"
  font: Cantarell 11
  frames: Breeze-ob
windows:
  - id: browser
    run: [chromium, "file://~/Web/shop-tent.html"]
    at: {x: 100, y: 80, w: 1200, h: 900}
  - id: photo
    run: [ristretto, Pictures/harbour.svg]
    at: {x: 1380, y: 120, w: 1050, h: 800}
  - id: notes
    run: [mousepad, --disable-server, Documents/shopping.txt]
    at: {x: 950, y: 860, w: 640, h: 500}
scenarios:
  - command: Pick the Moss green one
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: radio button, name: Moss green}
  - command: Add to cart
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: push button, name: Add to cart}
  - command: Increase the quantity by one
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: More}
  - command: Show the next picture in the image viewer
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: photo, role: push button, name: Forward}
  - command: Read reviews before I decide
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: link, name: Read reviews}
  - command: Snooze the alarm
    category: fallback
    tags: [intent]
    absent: true
