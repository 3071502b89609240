version: 1
split: test
desktop:
  theme: light
  background: "#a3b8cc"
  font: Cantarell 11
  frames: Clearlooks-3.4
windows:
  - id: sheet
    run: [gnumeric, --no-splash, Documents/sales.csv]
    maximised: true
scenarios:
  - command: Sort from largest to smallest
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Sort Descending}
  - command: Show this as a percentage
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Percentage}
  - command: Underline the cell
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: toggle button, name: Underline}
  - command: Open the Data menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu, name: Data}
  - command: Reply to the latest email
    category: fallback
    tags: [intent]
    absent: true
