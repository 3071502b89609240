version: 1
split: dev
desktop:
  theme: dark
  background: "#262626"
  font: Cantarell 11
  frames: Onyx-Citrus
windows:
  - id: files
    run: [thunar, Pictures/Coast]
    at: {x: 1020, y: 240, w: 840, h: 560}
  - id: viewer
    run: [ristretto, Pictures/Coast/IMG_2041.png]
    at: {x: 60, y: 120, w: 900, h: 720}
keep: [unchanged: .]
tasks:
  - name: name-the-pictures
    goal: >-
      In Pictures/Coast, rename the picture of the lighthouse to lighthouse.png and the picture of the sailing boat to
      sailboat.png
    category: dialog
    tags: [long, two-apps]
    max-turns: 36
    expect:
      - {file: Pictures/Coast/lighthouse.png, contains: frame 2045}
      - {missing: Pictures/Coast/IMG_2045.png}
      - {file: Pictures/Coast/sailboat.png, contains: frame 2042}
      - {missing: Pictures/Coast/IMG_2042.png}
    solution:
      - click: {window: viewer, role: push button, name: Forward}
      - click: {window: viewer, role: push button, name: Forward}
      - click: {window: viewer, role: push button, name: Forward}
      - click: {window: viewer, role: push button, name: Forward}
      - right-click: {window: files, x: 683, y: 139}
      - click: {window: files, role: menu item, starts: Rename}
      - type: lighthouse
      - click: {window: files, role: push button, name: Rename}
      - right-click: {window: files, x: 344, y: 139}
      - click: {window: files, role: menu item, starts: Rename}
      - type: sailboat
      - click: {window: files, role: push button, name: Rename}
  - name: delete-the-blurred-one
    goal: One of the pictures from the coast came out blurred. Delete it and keep the rest.
    category: single-app
    expect:
      - {missing: Pictures/Coast/IMG_2044.png}
    solution:
      - click: {window: viewer, role: push button, name: Forward}
      - click: {window: viewer, role: push button, name: Forward}
      - click: {window: viewer, role: push button, name: Forward}
      - click: {window: viewer, role: push button, name: Delete}
      - click: {window: viewer, role: push button, name: OK}
