version: 1
split: dev
desktop:
  size: 7680x1440
  monitors:
    - {x: 0, y: 0, w: 2560, h: 1440}
    - {x: 2560, y: 0, w: 2560, h: 1440}
    - {x: 5120, y: 0, w: 2560, h: 1440}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: left
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, -t, budget, Work/trade.db]
    at: {x: 400, y: 200, w: 1000, h: 1020}
  - id: middle
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, -t, invoices, Work/trade.db]
    at: {x: 2800, y: 120, w: 1100, h: 1100}
  - id: right
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, -t, stock, Work/trade.db]
    at: {x: 6400, y: 240, w: 1000, h: 1020}
  - id: north
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 4000, y: 400, w: 1060, h: 880}
  - id: rooms
    run: [chromium, "--app=file://~/Work/Web/rooms.html"]
    at: {x: 5260, y: 160, w: 1000, h: 460}
  - id: code
    run: [kate, --startanon, Work/shop/src/customer.c, Work/shop/src/customers.c, Work/shop/src/customer_v2.c]
    at: {x: 1520, y: 400, w: 900, h: 800}
scenarios:
  - command: Add a record to the database table on the middle monitor
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: middle, role: push button, name: New Record}
  - command: Reload the database table on the right monitor
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: right, role: push button, name: Refresh}
  - command: In the database on the left monitor, select the largest amount that was spent on travel
    category: multi-window
    tags: [intent, text, large, place, reasoning]
    targets:
      - {window: left, role: cell, name: "22408.0"}
  - command: Go to Execute SQL on the right monitor
    category: multi-window
    tags: [quoted, text, large, place]
    targets:
      - {window: right, role: page tab, name: Execute SQL}
  - command: On the North page, download the invoice that is due on the same day as INV-20736 in the database
    category: single-app
    tags: [intent, icon, named, large, small-icon, reasoning, cross-window]
    targets:
      - {window: north, role: push button, name: Download INV-20919}
  - command: Open the Tools menu of the window that defines MAX_ATTEMPTS
    category: ambiguous
    tags: [quoted, text, large, by-content]
    targets:
      - {window: code, role: menu item, name: Tools}
  - command: Revert Changes in the database on the left monitor
    category: fallback
    tags: [quoted, large, place, near-miss]
    absent: true
    disabled: {window: left, role: push button, name: Revert Changes}
