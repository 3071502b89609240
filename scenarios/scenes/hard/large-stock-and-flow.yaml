version: 1
split: dev
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: flow
    run: [soffice, --nologo, Work/Drawings/order-flow.fodg]
    app: libreoffice-draw
    at: {x: 2200, y: 70, w: 1560, h: 960}
  - id: upper
    run: [chromium, "--app=file://~/Work/Web/servers.html"]
    at: {x: 120, y: 1250, w: 860, h: 780}
  - id: config
    run: [kate, --startanon, Work/shop/config/staging-2.ini]
    at: {x: 1200, y: 1220, w: 800, h: 840}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, -t, budget, Work/trade.db]
    at: {x: 2600, y: 1090, w: 980, h: 1020}
  - id: sheet
    run: [soffice, --nologo, Work/Sheets/stock.fods]
    app: libreoffice-calc
    at: {x: 240, y: 80, w: 1400, h: 1060}
setup:
  - click: {window: sheet, role: menu, name: Data}
scenarios:
  - command: Restrict what may be typed into this cell
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: sheet, role: menu item, starts: Validity}
  - command: Split this cell's contents over several columns
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: sheet, role: menu item, starts: Text to Columns}
  - command: Add up each group of rows automatically, with a total under every group
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: sheet, role: menu item, starts: Subtotals}
  - command: Restart the failed server of the service that has debugging turned on in the config file
    category: single-app
    tags: [intent, icon, named, large, small-icon, reasoning, cross-window, past-popup]
    targets:
      - {window: upper, role: push button, name: Restart search-eu-11}
  - command: In the database, select the spent figure that exceeds its plan by the largest sum
    category: single-app
    tags: [intent, text, large, reasoning, past-popup]
    targets:
      - {window: database, role: cell, name: "20595.0"}
  - command: Add a new row to the database table
    category: single-app
    tags: [intent, icon, large, small-icon, past-popup]
    targets:
      - {window: database, role: push button, name: New Record}
  - command: Export the window with the twelve timed steps straight to PDF
    category: ambiguous
    tags: [intent, icon, large, small-icon, past-popup, by-content]
    targets:
      - {window: flow, role: push button, name: Export Directly as PDF}
