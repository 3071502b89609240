version: 1
split: dev
desktop:
  size: 3840x2160
  scale: 2
  theme: dark
  background: "#30222e"
  font: Liberation Sans 10
  frames: Clearlooks
windows:
  - id: doc
    run: [abiword, Projects/writing/lease.rtf]
    at: {x: 20, y: 20, w: 900, h: 620}
  - id: sheet
    run: [gnumeric, Projects/tables/stock.csv]
    at: {x: 950, y: 20, w: 950, h: 520}
  - id: pod
    run: [chromium, "--app=file://~/Web/podcasts.html"]
    at: {x: 760, y: 540, w: 900, h: 520}
scenarios:
  - command: Click the bold button
    category: ambiguous
    tags: [intent, icon, any-of]
    targets:
      - {window: doc, role: toggle button, name: Bold}
      - {window: sheet, role: toggle button, name: Bold}
  - command: Open the Insert menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: doc, role: menu, name: Insert}
      - {window: sheet, role: menu, name: Insert}
  - command: Go to Tools
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: doc, role: menu, name: Tools}
      - {window: sheet, role: menu, name: Tools}
  - command: Open the File menu for the bolts and springs
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: sheet, role: menu, name: File}
  - command: Mute the sound
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: pod, role: push button, name: Mute}
  - command: Go to Discover
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: pod, role: link, name: Discover}
  - command: Use italics
    category: ambiguous
    tags: [intent, icon, any-of]
    targets:
      - {window: doc, role: toggle button, name: Italic}
      - {window: sheet, role: toggle button, name: Italic}
