version: 1
split: dev
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: upper
    run: [soffice, --nologo, Work/Documents/supply-agreement-2.fodt]
    app: libreoffice-writer
    at: {x: 140, y: 60, w: 1400, h: 940}
  - id: lower
    run: [soffice, --nologo, Work/Documents/supply-agreement.fodt]
    app: libreoffice-writer
    at: {x: 2300, y: 1140, w: 1400, h: 940}
  - id: north
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 2600, y: 110, w: 1060, h: 880}
  - id: stock
    run: [soffice, --nologo, Work/Sheets/stock.fods]
    app: libreoffice-calc
    at: {x: 260, y: 1050, w: 1360, h: 1060}
  - id: note
    run: [mousepad, --disable-server, Work/Jottings/picking-slip.txt]
    at: {x: 1640, y: 620, w: 700, h: 320}
scenarios:
  - command: Justify the paragraph in the agreement at the bottom right
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place]
    targets:
      - {window: lower, role: toggle button, name: Justified}
  - command: Insert a cross-reference in the upper agreement
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place]
    targets:
      - {window: upper, role: push button, name: Cross-reference}
  - command: Select the stock count that the picking slip asks me to check
    category: single-app
    tags: [intent, text, named, large, reasoning, cross-window]
    targets:
      - {window: stock, cell: D35}
  - command: Select the code of the item that is furthest below its minimum
    category: single-app
    tags: [intent, text, large, reasoning]
    targets:
      - {window: stock, cell: A41}
  - command: Download the largest of the ticked invoices shown on the North page
    category: single-app
    tags: [intent, icon, named, large, small-icon, reasoning, state]
    targets:
      - {window: north, role: push button, name: Download INV-20934}
  - command: Add a comment in the window that lists rivets and washers
    category: ambiguous
    tags: [intent, icon, large, small-icon, by-content]
    targets:
      - {window: stock, role: push button, name: Comment}
  - command: Cut the selected text from the upper agreement
    category: fallback
    tags: [intent, named, large, place, near-miss]
    absent: true
    disabled: {window: upper, role: push button, name: Cut}
