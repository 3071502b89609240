version: 1
split: test
desktop:
  size: 5120x1440
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: shifts
    run: [soffice, --nologo, Projects/Sheets/shifts.fods]
    app: libreoffice-calc
    at: {x: 80, y: 420, w: 1320, h: 760}
  - id: process
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 3440, y: 160, w: 1600, h: 1000}
  - id: access
    run: [chromium, "--app=file://~/Projects/Web/access.html"]
    at: {x: 1500, y: 90, w: 1040, h: 800}
  - id: note
    run: [pluma, --new-window, Projects/Jottings/sick-call.txt]
    at: {x: 2600, y: 860, w: 760, h: 340}
scenarios:
  - command: In the spreadsheet, select the shift that the sick call affects
    category: single-app
    tags: [intent, text, named, large, reasoning, cross-window, look-alike]
    targets:
      - {window: shifts, cell: F12}
  - command: On the access page, remove the one person whom the spreadsheet puts on nights on Friday and early on Monday
    category: single-app
    tags: [intent, text, named, large, reasoning, cross-window, look-alike]
    targets:
      - {window: access, role: push button, name: Remove Edrin Fogglestone}
  - command: Show guide lines while I drag shapes in the diagram
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: process, role: toggle button, name: Helplines While Moving}
  - command: Let me edit the glue points in the diagram
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: process, role: push button, name: Gluepoints}
  - command: Export the window with the twelve numbered steps straight to PDF
    category: ambiguous
    tags: [intent, icon, large, small-icon, by-content]
    targets:
      - {window: process, role: push button, name: Export Directly as PDF}
  - command: Sort the spreadsheet from Z to A
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: shifts, role: push button, name: Sort Descending}
  - command: Press Discard on the access page
    category: fallback
    tags: [quoted, named, large, near-miss]
    absent: true
    disabled: {window: access, role: push button, name: Discard}
