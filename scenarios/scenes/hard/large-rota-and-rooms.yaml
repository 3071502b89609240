version: 1
split: dev
desktop:
  size: 3440x1440
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: rota
    run: [soffice, --nologo, Work/Sheets/rota.fods]
    app: libreoffice-calc
    at: {x: 40, y: 40, w: 1300, h: 740}
  - id: report
    run: [soffice, --nologo, Work/Documents/quarterly-report.fodt]
    app: libreoffice-writer
    at: {x: 2080, y: 60, w: 1320, h: 1000}
  - id: rooms
    run: [chromium, "--app=file://~/Work/Web/rooms.html"]
    at: {x: 200, y: 900, w: 1000, h: 460}
  - id: note
    run: [mousepad, --disable-server, Work/Jottings/office-errands.txt]
    at: {x: 1370, y: 200, w: 680, h: 380}
  - id: calculator
    run: [env, QT_STYLE_OVERRIDE=fusion, kcalc]
    at: {x: 1340, y: 800, w: 700, h: 520}
scenarios:
  - command: Book the room for the training, as the list of errands asks
    category: single-app
    tags: [intent, text, named, large, reasoning, cross-window]
    targets:
      - {window: rooms, role: push button, name: "Book Willow 12:00"}
  - command: Select the shift that the list of errands says is to be swapped
    category: single-app
    tags: [intent, text, large, reasoning, cross-window, look-alike]
    targets:
      - {window: rota, cell: E20}
  - command: Insert a chart in the window that lists who is on nights
    category: ambiguous
    tags: [intent, icon, large, small-icon, by-content]
    targets:
      - {window: rota, role: push button, name: Chart}
  - command: Start a new page at the cursor in the report
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: report, role: push button, name: Page Break}
  - command: Put a bookmark at the cursor in the report
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: report, role: push button, name: Bookmark}
  - command: Work out the factorial
    category: single-app
    tags: [intent, text, large]
    targets:
      - {window: calculator, role: push button, description: Factorial}
  - command: Book Elder at noon
    category: fallback
    tags: [intent, large, look-alike, near-miss]
    absent: true
    disabled: {window: rooms, role: push button, name: "Book Elder 12:00"}
