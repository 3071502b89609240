version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: plan
    run: [inkscape, Projects/Drawings/garden-east.svg]
    at: {x: 70, y: 60, w: 1500, h: 1050}
  - id: east
    run: [chromium, "--app=file://~/Projects/Web/bills.html"]
    at: {x: 2700, y: 90, w: 1060, h: 880}
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 2640, y: 1200, w: 1060, h: 880}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 160, y: 1190, w: 1280, h: 900}
  - id: paint
    run: [kolourpaint, Projects/Drawings/border-sketch.png]
    at: {x: 1660, y: 560, w: 920, h: 860}
setup:
  - click: {window: paint, role: menu item, name: Image}
scenarios:
  - command: Turn the sketch into shades of grey
    category: dialog
    tags: [intent, text, named, large]
    targets:
      - {window: paint, role: menu item, starts: Reduce to Grayscale}
  - command: Swap the sketch's left and right sides
    category: dialog
    tags: [intent, text, named, large]
    targets:
      - {window: paint, role: menu item, starts: Mirror}
  - command: Slant the picture
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: paint, role: menu item, starts: Skew}
  - command: In Inkscape, take the tool that fades one colour smoothly into another along a line
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: plan, role: radio button, description: Create and edit gradients (G)}
  - command: In the lower list of bills, download the largest open one on the page
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning, past-popup]
    targets:
      - {window: west, role: push button, name: Download BG-73709}
  - command: Send a reminder for BG-73711 from the upper list
    category: multi-window
    tags: [intent, text, large, place, look-alike, past-popup]
    targets:
      - {window: east, role: push button, name: Remind BG-73711}
  - command: Delete BG-73702 from the lower list
    category: fallback
    tags: [intent, large, place, look-alike, past-popup, near-miss]
    absent: true
    disabled: {window: west, role: push button, name: Delete BG-73702}
