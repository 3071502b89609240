version: 1
split: dev
desktop:
  theme: light
  background: "#5c6f91"
  font: Liberation Sans 10
  frames: Bear2
windows:
  - id: pack
    run: [chromium, "file://~/Web/shop-backpack.html"]
    at: {x: 20, y: 60, w: 900, h: 720}
  - id: tent
    run: [chromium, "file://~/Web/shop-tent.html"]
    at: {x: 950, y: 30, w: 930, h: 720}
  - id: calc
    run: [galculator]
    at: {x: 760, y: 700, w: 340, h: 360}
scenarios:
  - command: Add the backpack to my cart
    category: multi-window
    tags: [intent, text, named]
    targets:
      - {window: pack, role: push button, name: Add to cart}
  - command: Read reviews of the tent
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: tent, role: link, name: Read reviews}
  - command: Put the $249 one on my wish list
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: tent, role: push button, name: Add to wish list}
  - command: Click Add to cart for the one that sleeps two
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: tent, role: push button, name: Add to cart}
  - command: What do other buyers say about the cheaper one?
    category: multi-window
    tags: [intent, text]
    targets:
      - {window: pack, role: link, name: Read reviews}
  - command: Press AC on the calculator
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: calc, role: toggle button, name: AC}
