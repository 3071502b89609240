version: 1
split: dev
desktop:
  size: 2560x2880
  monitors:
    - {x: 0, y: 0, w: 2560, h: 1440}
    - {x: 0, y: 1440, w: 2560, h: 1440}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: north
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 120, y: 150, w: 1060, h: 880}
  - id: south
    run: [chromium, "--app=file://~/Work/Web/invoices-2.html"]
    at: {x: 1380, y: 1750, w: 1060, h: 880}
  - id: paint
    run: [env, QT_STYLE_OVERRIDE=fusion, kolourpaint, Work/Drawings/bay-sketch.png]
    at: {x: 1420, y: 380, w: 980, h: 860}
  - id: note
    run: [mousepad, --disable-server, Work/Jottings/bank-feed.txt]
    at: {x: 160, y: 1520, w: 620, h: 340}
  - id: code
    run: [kate, --startanon, Work/shop/src/basket.c, Work/shop/src/baskets.c, Work/shop/src/basket_store.c]
    at: {x: 200, y: 1940, w: 1000, h: 820}
setup:
  - click: {window: code, role: menu item, name: Selection}
scenarios:
  - command: Comment out the current line
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: code, role: menu item, starts: Toggle Comment}
  - command: Let me select text in columns rather than lines
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: code, role: menu item, starts: Block Selection}
  - command: Merge this line with the one below
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: code, role: menu item, starts: Join Lines}
  - command: Edit the invoice that matches the bank payment with no reference
    category: multi-window
    tags: [intent, icon, named, large, small-icon, reasoning, cross-window, past-popup]
    targets:
      - {window: south, role: push button, name: Edit INV-20980}
  - command: On the top monitor, duplicate the smallest disputed invoice in view
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning, past-popup]
    targets:
      - {window: north, role: push button, name: Duplicate INV-20945}
  - command: Save the picture of blue, grey and brown boxes
    category: ambiguous
    tags: [intent, text, large, past-popup, by-content]
    targets:
      - {window: paint, role: push button, name: Save}
  - command: Send a reminder for INV-20969 on the bottom monitor
    category: fallback
    tags: [intent, large, place, look-alike, past-popup, near-miss]
    absent: true
    disabled: {window: south, role: push button, name: Remind INV-20969}
