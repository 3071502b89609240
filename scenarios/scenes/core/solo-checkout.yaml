version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: light
  background: "#c9b79c"
  font: Cantarell 10
  frames: Bear2
windows:
  - id: browser
    run: [chromium, "file://~/Web/checkout.html"]
    at: {x: 60, y: 40, w: 1120, h: 960}
  - id: qalculate
    run: [qalculate-gtk]
    at: {x: 1080, y: 420, w: 800, h: 560}
scenarios:
  - command: Take the blanket out of my basket
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Remove wool blanket}
  - command: Choose Express, next day delivery
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: radio button, name: "Express, next day"}
  - command: Tick Wrap as a gift
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: check box, name: Wrap as a gift}
  - command: I'm done, buy these
    category: single-app
    tags: [intent, text]
    targets:
      - {window: browser, role: push button, name: Place order}
  - command: Open the Units menu in Qalculate
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: qalculate, role: menu, name: Units}
  - command: Pause the music
    category: fallback
    tags: [intent]
    absent: true
