version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: upper
    run: [soffice, --nologo, Projects/Sheets/bills-2.fods]
    app: libreoffice-calc
    at: {x: 2380, y: 40, w: 1350, h: 1010}
  - id: lower
    run: [soffice, --nologo, Projects/Sheets/bills.fods]
    app: libreoffice-calc
    at: {x: 110, y: 1060, w: 1350, h: 1010}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 160, y: 70, w: 1280, h: 880}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, -t, grants, Projects/nursery.db]
    at: {x: 2700, y: 1090, w: 980, h: 1000}
  - id: note
    run: [pluma, --new-window, Projects/Jottings/post-tray.txt]
    at: {x: 1560, y: 760, w: 760, h: 380}
scenarios:
  - command: In the top right spreadsheet, select the status that is different in the bottom left one
    category: multi-window
    tags: [intent, text, large, place, reasoning, cross-window]
    targets:
      - {window: upper, cell: E15}
  - command: In the bottom left spreadsheet, select the approver of the bill that the final demand is about
    category: multi-window
    tags: [intent, text, named, large, place, reasoning, cross-window]
    targets:
      - {window: lower, cell: F9}
  - command: Put filter arrows on the headings of the upper spreadsheet
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: upper, role: push button, name: AutoFilter}
  - command: Align the cell's text to its bottom edge in the lower spreadsheet
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: lower, role: push button, name: Align Bottom}
  - command: Show the annotations panel beside the text about the glasshouses
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: review, role: page tab, description: Annotations}
  - command: Launch a terminal from the dock
    category: fallback
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: panel, role: push button, name: Terminal}
  - command: Unmerge the cells in the upper spreadsheet
    category: fallback
    tags: [intent, large, place, near-miss]
    absent: true
    disabled: {window: upper, role: push button, name: Unmerge Cells}
