version: 1
split: test
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: notes
    run: [pluma, --new-window, Projects/Compare/terms-b.txt]
    at: {x: 60, y: 60, w: 900, h: 680}
  - id: weekdays
    run: [chromium, "--app=file://~/Projects/Web/zone-switches.html"]
    at: {x: 1600, y: 40, w: 900, h: 620}
  - id: weekends
    run: [chromium, "--app=file://~/Projects/Web/zone-switches-2.html"]
    at: {x: 1500, y: 760, w: 900, h: 620}
  - id: report
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 140, y: 790, w: 1200, h: 620}
setup:
  - focus: notes
  - click: {window: notes, role: menu, name: View}
  - click: {window: notes, role: check menu item, name: Side Pane}
  - click: {window: notes, role: menu, name: View}
  - click: {window: notes, role: check menu item, name: Toolbar}
  - click: {window: notes, role: menu, name: View}
scenarios:
  - command: Untick the lowest ticked entry in Pluma's open menu
    category: dialog
    tags: [intent, text, state, named]
    targets:
      - {window: notes, role: check menu item, name: Side Pane, state: checked}
  - command: Put Pluma's row of buttons back
    category: dialog
    tags: [intent, text, state, named]
    targets:
      - {window: notes, role: check menu item, name: Toolbar, state: unchecked}
  - command: The Palm house has one switch set differently at weekends. Change it there to agree with weekdays
    category: multi-window
    tags: [intent, text, state, reasoning, cross-window, past-popup]
    targets:
      - {window: weekends, role: check box, name: "Palm house: Grow lamps", state: unchecked}
  - command: Show the text editor's bottom pane
    category: fallback
    tags: [quoted, state, near-miss]
    absent: true
    disabled: {window: notes, role: check menu item, name: Bottom Pane}
  - command: Show small pictures of the pages in Okular's sidebar
    category: single-app
    tags: [intent, icon, small-icon, named, past-popup]
    targets:
      - {window: report, role: page tab, description: Thumbnails}
  - command: Open the File menu of the window that is showing a PDF
    category: ambiguous
    tags: [quoted, text, by-content, past-popup]
    targets:
      - {window: report, role: menu item, name: File}
  - command: Switch off the Fernery's Frost alarm on weekdays
    category: fallback
    tags: [quoted, state, near-miss, past-popup]
    absent: true
    disabled: {window: weekdays, role: check box, name: "Fernery: Frost alarm"}
