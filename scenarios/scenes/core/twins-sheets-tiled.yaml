version: 1
split: dev
desktop:
  theme: light
  background: "#d5d9de"
  font: Liberation Sans 10
  frames: Bear2
windows:
  - id: exp
    run: [gnumeric, Projects/tables/expenses.csv]
    at: {x: 0, y: 0, w: 960, h: 1080}
  - id: stock
    run: [gnumeric, Projects/tables/stock.csv]
    at: {x: 960, y: 0, w: 960, h: 1080}
scenarios:
  - command: Save the expenses sheet
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: exp, role: push button, name: Save}
  - command: Open the Data menu for the table of bolts and washers
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: stock, role: menu, name: Data}
  - command: Insert a chart of the hotel and taxi costs
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: exp, role: push button, name: Chart...}
  - command: Open Format in expenses.csv
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: exp, role: menu, name: Format}
  - command: Show the Statistics menu in the stock sheet
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: stock, role: menu, name: Statistics}
  - command: Right-align the selected cell in the sheet with a Cost column
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: exp, role: toggle button, name: Right Align}
