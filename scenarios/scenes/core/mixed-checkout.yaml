version: 1
split: test
desktop:
  theme: light
  background: "#b5835a"
  font: Cantarell 10
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/side:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: calc
    run: [speedcrunch]
    at: {x: 1260, y: 30, w: 621, h: 420}
  - id: sheet
    run: [gnumeric, Projects/tables/expenses.csv]
    at: {x: 1027, y: 480, w: 864, h: 570}
  - id: shop
    run: [chromium, "file://~/Web/checkout.html"]
    at: {x: 75, y: 40, w: 922, h: 800}
setup:
  - focus: calc
  - type: 39+64+12.5
  - key: enter
  - focus: shop
scenarios:
  - command: Open the View menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: calc, role: menu item, name: View}
      - {window: sheet, role: menu, name: View}
  - command: Open the Help menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: calc, role: menu item, name: Help}
      - {window: sheet, role: menu, name: Help}
  - command: Open the Edit menu for the Lodging row
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: sheet, role: menu, name: Edit}
  - command: Go ahead and buy these
    category: single-app
    tags: [intent, text]
    targets:
      - {window: shop, role: push button, name: Place order}
  - command: I need it delivered tomorrow
    category: single-app
    tags: [intent, text]
    targets:
      - {window: shop, role: radio button, name: "Express, next day"}
  - command: Put the cursor in the Voucher code box
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: shop, role: entry, name: Voucher code}
