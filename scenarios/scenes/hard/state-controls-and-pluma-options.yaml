version: 1
split: test
desktop:
  size: 8160x3840
  monitors:
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 6000, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/keys.png
windows:
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/shifts.fods]
    app: libreoffice-calc
    at: {x: 6080, y: 1510, w: 2040, h: 1440}
  - id: plan
    run: [inkscape, Projects/Drawings/garden-east.svg]
    at: {x: 2180, y: 1090, w: 1920, h: 1460}
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 30, y: 2530, w: 2080, h: 1220}
  - id: notes
    run: [pluma, --new-window, Projects/Compare/terms-a.txt]
    at: {x: 4150, y: 1190, w: 1000, h: 860}
  - id: weekdays
    run: [chromium, "--app=file://~/Projects/Web/zone-switches.html"]
    at: {x: 6760, y: 730, w: 900, h: 620}
  - id: weekends
    run: [chromium, "--app=file://~/Projects/Web/zone-switches-2.html"]
    at: {x: 370, y: 1860, w: 900, h: 620}
  - id: tours
    run: [chromium, "--app=file://~/Projects/Web/tours.html"]
    at: {x: 290, y: 250, w: 1050, h: 520}
setup:
  - focus: notes
  - click: {window: notes, role: menu, name: Edit}
  - click: {window: notes, role: menu item, name: Preferences}
scenarios:
  - command: Get rid of the numbering down the side of the text
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: notes, role: check box, name: Display line numbers, state: checked}
  - command: Allow a word to be broken at the end of a line
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: notes, role: check box, name: Do not split words over two lines, state: checked}
  - command: Go to the preferences tab after the current one
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: notes, role: page tab, name: Editor}
  - command: Set the Fernery at weekends the same as on weekdays
    category: multi-window
    tags: [intent, text, large, state, reasoning, cross-window, past-popup]
    targets:
      - {window: weekends, role: check box, name: "Fernery: Waterfall", state: checked}
  - command: The lake's weekday switches should match the weekend's. Fix the odd one
    category: multi-window
    tags: [intent, text, large, state, reasoning, cross-window, past-popup]
    targets:
      - {window: weekdays, role: check box, name: "Lake: Boat hire", state: checked}
  - command: Reserve 12:00 on the cheapest tour that still has it
    category: single-app
    tags: [intent, text, large, state, reasoning, past-popup]
    targets:
      - {window: tours, role: push button, name: "Book Rockery 12:00"}
  - command: Reserve the Rope walk at 12:00
    category: fallback
    tags: [intent, large, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: tours, role: push button, name: "Book Rope walk 12:00"}
  - command: Take the calligraphy pen in Inkscape
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: plan, role: radio button, description: "Draw calligraphic or brush strokes (C)"}
