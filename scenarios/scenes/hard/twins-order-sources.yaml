version: 1
split: dev
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: paper
    run: [soffice, --nologo, Work/Documents/quarterly-report.fodt]
    app: libreoffice-writer
    at: {x: 3890, y: 1100, w: 2060, h: 1360}
  - id: first
    run: [kate, --startanon, Work/shop/src/order.c]
    at: {x: 120, y: 1000, w: 780, h: 560}
  - id: second
    run: [kate, --startanon, Work/shop/src/orders.c]
    at: {x: 1160, y: 730, w: 780, h: 560}
  - id: third
    run: [kate, --startanon, Work/shop/src/order_v2.c]
    at: {x: 2660, y: 1420, w: 780, h: 560}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/shop/src]
    at: {x: 210, y: 2190, w: 800, h: 780}
  - id: fourth
    run: [kate, --startanon, Work/shop/src/refund.c, Work/shop/src/refunds.c, Work/shop/src/refund_v2.c, Work/shop/src/refund_store.c, Work/shop/src/shipment.c, Work/shop/src/shipments.c]
    at: {x: 740, y: 2310, w: 1300, h: 640}
setup:
  - click: {window: fourth, role: page tab, name: refunds.c}
  - type: " "
  - click: {window: fourth, role: page tab, name: refund_store.c}
scenarios:
  - command: Open the Tools menu of the file with the longest timeout among the three at the top
    category: multi-window
    tags: [quoted, text, reasoning, look-alike, large]
    targets:
      - {window: second, role: menu item, name: Tools}
  - command: Save the file whose timeout is 85 under another name
    category: multi-window
    tags: [intent, text, look-alike, large]
    targets:
      - {window: first, role: push button, name: Save As}
  - command: Go to the tab that has unsaved changes
    category: single-app
    tags: [intent, text, state, large]
    targets:
      - {window: fourth, role: page tab, name: refunds.c}
  - command: Split the view in the top right editor
    category: multi-window
    tags: [intent, icon, place, large]
    targets:
      - {window: third, role: push button, description: Split View}
  - command: In the file manager, select the header that the top left editor includes in quotes
    category: single-app
    tags: [intent, text, reasoning, cross-window, look-alike, partly-covered, large]
    targets:
      - window: source
        box: {x: 474, y: 2607, w: 266, h: 21}
        expect: [{widget: {window: source, role: label, starts: order.h}}]
  - command: Close the refund.h tab
    category: fallback
    tags: [intent, look-alike, near-miss, large]
    absent: true
  - command: Pull down the Sessions menu
    category: ambiguous
    tags: [quoted, text, by-focus, large]
    targets:
      - {window: fourth, role: menu item, name: Sessions}
  - command: Show the toolbar for tracking changes in Writer
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: paper, role: toggle button, name: Track Changes Functions}
