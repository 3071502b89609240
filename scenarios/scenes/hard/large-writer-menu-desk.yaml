version: 1
split: dev
desktop:
  size: 3840x1080
  monitors:
    - {x: 0, y: 0, w: 1920, h: 1080}
    - {x: 1920, y: 0, w: 1920, h: 1080}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: south
    run: [chromium, "--app=file://~/Work/Web/invoices-2.html"]
    at: {x: 1950, y: 120, w: 1060, h: 880}
  - id: paint
    run: [env, QT_STYLE_OVERRIDE=fusion, kolourpaint, Work/Drawings/bay-sketch.png]
    at: {x: 3030, y: 60, w: 790, h: 800}
  - id: note
    run: [mousepad, --disable-server, Work/Jottings/chase-list.txt]
    at: {x: 1380, y: 560, w: 520, h: 320}
  - id: agreement
    run: [soffice, --nologo, Work/Documents/supply-agreement.fodt]
    app: libreoffice-writer
    at: {x: 30, y: 40, w: 1320, h: 980}
setup:
  - click: {window: agreement, role: menu, name: Format}
scenarios:
  - command: Stamp DRAFT faintly across every page
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: agreement, role: menu item, starts: Watermark}
  - command: Lay the text out like a newspaper, in two blocks side by side
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: agreement, role: menu item, starts: Columns}
  - command: Add a cover sheet at the front
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: agreement, role: menu item, starts: Title Page}
  - command: Send the reminder that the chase list asks for
    category: single-app
    tags: [intent, text, large, reasoning, cross-window, past-popup]
    targets:
      - {window: south, role: push button, name: Remind INV-20976}
  - command: Take the tool for selecting a freehand area of the sketch
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: paint, role: check box, name: Selection (Free-Form)}
  - command: Open the File menu of the window with the coloured rectangles
    category: ambiguous
    tags: [quoted, text, large, past-popup, by-content]
    targets:
      - {window: paint, role: menu item, name: File}
  - command: Delete INV-20993
    category: fallback
    tags: [intent, large, look-alike, past-popup, near-miss]
    absent: true
    disabled: {window: south, role: push button, name: Delete INV-20993}
