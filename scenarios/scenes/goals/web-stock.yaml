version: 1
split: dev
desktop: {size: 2560x1440, background: "#7a5c58", font: DejaVu Sans 11}
windows:
  - {id: stock, run: [chromium, "file://~/Web/stock.html"], at: {x: 120, y: 100, w: 1150, h: 1180}}
  - {id: count, run: [gnumeric, --no-splash, Web/stock-count.csv], at: {x: 1400, y: 80, w: 1000, h: 680}}
  - {id: repairs, run: [mousepad, --disable-server, Web/repair-prices.txt], at: {x: 1560, y: 840, w: 700, h: 460}}
keep: [unchanged: .]
tasks:
  - name: enter-the-count
    goal: Correct the numbers on the shop's stock page wherever the count in the spreadsheet differs, and save the changes
    category: single-app
    tags: [long, two-apps, scroll]
    max-turns: 33
    expect:
      - {widget: {window: stock, role: statusbar, name: Saved}, matches: 'K107 count 4\b'}
      - {widget: {window: stock, role: statusbar, name: Saved}, matches: 'K119 count 9\b'}
      - {widget: {window: stock, role: statusbar, name: Saved}, matches: 'K137 count 26\b'}
      - {widget: {window: stock, role: statusbar, name: Saved}, matches: 'K140 count 5\b'}
    keep:
      - {widget: {window: stock, role: statusbar, name: Saved}, matches: '^Saved changes: (none|(K1(07|19|37|40) count \d+(, )?)+)$'}
    solution:
      - triple-click: {window: stock, role: entry, name: "Stock of Broom, stiff"}
      - type: "4"
      - triple-click: {window: stock, role: entry, name: "Stock of Gloves, small"}
      - type: "9"
      - {scroll: {window: stock, role: document web}, dy: 15}
      - wait: 1
      - triple-click: {window: stock, role: entry, name: "Stock of Twine, linen"}
      - type: "26"
      - triple-click: {window: stock, role: entry, name: Stock of Whisk}
      - type: "5"
      - click: {window: stock, role: push button, name: Save changes}
  - name: raise-a-price
    goal: Put the price of a tea towel up by 0.40, and save it
    category: ambiguous
    tags: [by-content, scroll]
    expect:
      - {widget: {window: stock, role: statusbar, name: Saved}, text: "Saved changes: K135 price 3.35"}
    keep:
      - {widget: {window: stock, role: statusbar, name: Saved}, matches: '^Saved changes: (none|K135 price [\d.]+)$'}
    solution:
      - {scroll: {window: stock, role: document web}, dy: 15}
      - wait: 1
      - triple-click: {window: stock, role: entry, name: Price of Tea towel}
      - type: "3.35"
      - click: {window: stock, role: push button, name: Save changes}
