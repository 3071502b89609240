version: 1
split: dev
desktop:
  theme: light
  background: "#2f6f8f"
  font: DejaVu Sans 9
  frames: Clearlooks
windows:
  - id: pdf
    run: [qpdfview, Projects/print/safety-manual.pdf]
    at: {x: 30, y: 30, w: 900, h: 900}
  - id: photo
    run: [ristretto, Projects/pictures/mountains.png]
    at: {x: 980, y: 40, w: 880, h: 640}
  - id: calc
    run: [galculator]
    at: {x: 1100, y: 680, w: 360, h: 370}
scenarios:
  - command: Zoom in
    category: ambiguous
    tags: [intent, icon, any-of]
    targets:
      - {window: pdf, role: push button, name: Zoom in}
      - {window: photo, role: push button, name: Zoom In}
  - command: Get a closer look at the snowy peaks
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: photo, role: push button, name: Zoom In}
  - command: Open the View menu for the rules on eye protection
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: pdf, role: menu item, name: View}
  - command: Open the File menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: calc, role: menu, name: File}
  - command: Open the Tabs menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: pdf, role: menu item, name: Tabs}
  - command: Start a slideshow
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: photo, role: push button, name: Play}
  - command: Zoom out one step
    category: ambiguous
    tags: [intent, icon, any-of]
    targets:
      - {window: pdf, role: push button, name: Zoom out}
      - {window: photo, role: push button, name: Zoom Out}
