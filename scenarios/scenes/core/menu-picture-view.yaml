version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#56687a"
  font: DejaVu Sans 9
  frames: Mikachu
windows:
  - id: files
    run: [thunar, Pictures]
    at: {x: 120, y: 120, w: 900, h: 600}
  - id: browser
    run: [chromium, "file://~/Web/shop-tent.html"]
    at: {x: 200, y: 640, w: 1000, h: 740}
  - id: photo
    run: [ristretto, Pictures/skyline.svg]
    at: {x: 1250, y: 160, w: 1200, h: 900}
setup:
  - click: {window: photo, role: menu, name: View}
scenarios:
  - command: Set as Wallpaper
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: photo, role: menu item, name: Set as Wallpaper...}
  - command: Show the image viewer's Rotation options
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: photo, role: menu, name: Rotation}
  - command: Show Thumbnail Bar
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: photo, role: check menu item, name: Show Thumbnail Bar}
  - command: I want to mirror the image
    category: dialog
    tags: [intent, text]
    targets:
      - {window: photo, role: menu, name: Flip}
  - command: Connect my headphones
    category: fallback
    tags: [intent]
    absent: true
