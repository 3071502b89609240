version: 1
split: dev
desktop:
  theme: light
  background: "#6b8f71"
  font: DejaVu Sans 10
  frames: Breeze-ob
windows:
  - id: sheet
    run: [gnumeric, --no-splash, Documents/budget.csv]
    at: {x: 60, y: 50, w: 1180, h: 820}
  - id: calculator
    run: [galculator]
    at: {x: 1330, y: 180, w: 340, h: 380}
scenarios:
  - command: Make the selected cell bold in the spreadsheet
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: sheet, role: toggle button, name: Bold}
  - command: Add up this column
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Sum}
  - command: Draw a chart from these figures
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: sheet, role: push button, name: Chart...}
  - command: Open the Statistics menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: sheet, role: menu, name: Statistics}
  - command: Press sqrt on the calculator
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: calculator, role: toggle button, name: sqrt}
  - command: Join the video meeting
    category: fallback
    tags: [intent]
    absent: true
