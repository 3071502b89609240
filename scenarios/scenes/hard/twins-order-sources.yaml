version: 1
split: dev
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: first
    run: [kate, --startanon, Work/shop/src/order.c]
    at: {x: 30, y: 30, w: 780, h: 560}
  - id: second
    run: [kate, --startanon, Work/shop/src/orders.c]
    at: {x: 880, y: 60, w: 780, h: 560}
  - id: third
    run: [kate, --startanon, Work/shop/src/order_v2.c]
    at: {x: 1730, y: 30, w: 780, h: 560}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/shop/src]
    at: {x: 60, y: 640, w: 800, h: 780}
  - id: fourth
    run: [kate, --startanon, Work/shop/src/refund.c, Work/shop/src/refunds.c, Work/shop/src/refund_v2.c, Work/shop/src/refund_store.c, Work/shop/src/shipment.c, Work/shop/src/shipments.c]
    at: {x: 590, y: 760, w: 1300, h: 640}
setup:
  - click: {window: fourth, role: page tab, name: refunds.c}
  - type: " "
  - click: {window: fourth, role: page tab, name: refund_store.c}
scenarios:
  - command: Open the Tools menu of the file with the longest timeout among the three at the top
    category: multi-window
    tags: [quoted, text, reasoning, look-alike]
    targets:
      - {window: second, role: menu item, name: Tools}
  - command: Save the file whose timeout is 85 under another name
    category: multi-window
    tags: [intent, text, look-alike]
    targets:
      - {window: first, role: push button, name: Save As}
  - command: Go to the tab that has unsaved changes
    category: single-app
    tags: [intent, text, state]
    targets:
      - {window: fourth, role: page tab, name: refunds.c}
  - command: Split the view in the top right editor
    category: multi-window
    tags: [intent, icon, place]
    targets:
      - {window: third, role: push button, description: Split View}
  - command: In the file manager, select the header that the top left editor includes in quotes
    category: single-app
    tags: [intent, text, reasoning, cross-window, look-alike, partly-covered]
    targets:
      - window: source
        box: {x: 324, y: 1057, w: 266, h: 21}
        expect: [{widget: {window: source, role: label, starts: order.h}}]
  - command: Close the refund.h tab
    category: fallback
    tags: [intent, look-alike, near-miss]
    absent: true
  - command: Pull down the Sessions menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: fourth, role: menu item, name: Sessions}
