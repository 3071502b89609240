version: 1
split: test
desktop:
  theme: light
  background: "#d8dee4"
  font: Liberation Sans 10
  frames: Clearlooks-Olive
windows:
  - id: writer
    run: [abiword, Documents/letter.abw]
    maximised: true
setup:
  - click: {window: writer, role: menu, name: Format}
  - click: {window: writer, role: menu item, name: Paragraph...}
scenarios:
  - command: Open Line and Page Breaks
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: page tab, name: Line and Page Breaks}
  - command: Tick Right-to-left dominant
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: check box, name: Right-to-left dominant}
  - command: Set up the Tabs
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: push button, name: Tabs...}
  - command: Accept these settings
    category: dialog
    tags: [intent, text]
    targets:
      - {window: writer, role: push button, name: OK}
  - command: Cancel these changes
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: writer, role: push button, name: Cancel}
  - command: Unmute the speakers
    category: fallback
    tags: [intent]
    absent: true
