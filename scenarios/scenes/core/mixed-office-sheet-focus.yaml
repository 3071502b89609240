version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: light
  background: "#a7bcc9"
  font: Cantarell 10
  frames: Clearlooks-Olive
windows:
  - id: doc
    run: [abiword, Projects/writing/cover-letter.rtf]
    at: {x: 40, y: 30, w: 900, h: 900}
  - id: files
    run: [thunar, Projects/tables]
    at: {x: 1080, y: 20, w: 780, h: 420}
  - id: sheet
    run: [gnumeric, Projects/tables/league.csv]
    at: {x: 820, y: 440, w: 1040, h: 600}
scenarios:
  - command: Underline it
    category: ambiguous
    tags: [intent, icon, by-focus]
    targets:
      - {window: sheet, role: toggle button, name: Underline}
  - command: Go to the Insert menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: sheet, role: menu, name: Insert}
  - command: Pull down the File menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: sheet, role: menu, name: File}
  - command: Open the Tools menu for the text I'm sending to the hiring committee
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: doc, role: menu, name: Tools}
  - command: Open the Bookmarks menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: files, role: menu, name: Bookmarks}
  - command: Send it to the printer
    category: ambiguous
    tags: [intent, icon, by-focus]
    targets:
      - {window: sheet, role: push button, name: Print}
