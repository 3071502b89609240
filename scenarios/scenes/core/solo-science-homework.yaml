version: 1
split: test
desktop:
  theme: light
  background: "#56687a"
  font: Liberation Sans 10
  frames: Clearlooks
windows:
  - id: qalculate
    run: [qalculate-gtk]
    at: {x: 60, y: 80, w: 820, h: 580}
  - id: pdf
    run: [qpdfview, Documents/lease.pdf]
    at: {x: 960, y: 50, w: 900, h: 800}
  - id: editor
    run: [featherpad, Documents/interview.txt]
    at: {x: 200, y: 690, w: 800, h: 360}
scenarios:
  - command: Press the cos key
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: qalculate, role: push button, name: cos}
  - command: Switch the calculator to Exact results
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: qalculate, role: toggle button, name: Exact}
  - command: Reuse the previous answer
    category: single-app
    tags: [intent, text]
    targets:
      - {window: qalculate, role: push button, name: ANS}
  - command: Zoom out of the tenancy agreement
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: pdf, role: push button, name: Zoom out}
  - command: Open the Variables menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: qalculate, role: menu, name: Variables}
  - command: Turn the screen brightness down
    category: fallback
    tags: [intent]
    absent: true
