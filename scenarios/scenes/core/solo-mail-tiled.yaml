version: 1
split: dev
desktop:
  theme: light
  background: "#2f6f73"
  font: Liberation Sans 10
  frames: Natura
windows:
  - id: browser
    run: [chromium, "file://~/Web/mail-work.html"]
    at: {x: 0, y: 0, w: 960, h: 1080}
  - id: editor
    run: [featherpad, Documents/notes.txt]
    at: {x: 960, y: 0, w: 960, h: 540}
  - id: speedcrunch
    run: [speedcrunch]
    at: {x: 960, y: 540, w: 960, h: 540}
setup:
  - type: 1280*1.2
  - key: enter
scenarios:
  - command: Answer the message about the invoice
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Reply}
  - command: Compose a new message
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: push button, name: Compose}
  - command: Show the Drafts in my work mail
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: browser, role: link, name: Drafts}
  - command: Reload my notes from disk
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: editor, role: push button, name: Reload}
  - command: Open FeatherPad's Options menu
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: editor, role: menu item, name: Options}
  - command: Turn on Bluetooth
    category: fallback
    tags: [intent]
    absent: true
