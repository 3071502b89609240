version: 1
split: test
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 2160, w: 3840, h: 2160}
    - {x: 0, y: 0, w: 3840, h: 2160}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/grants.fods]
    app: libreoffice-calc
    at: {x: 330, y: 110, w: 2060, h: 1060}
  - id: left
    run: [kate, --startanon, Projects/irrigation/src/alarm.c]
    at: {x: 140, y: 1210, w: 900, h: 700}
  - id: middle
    run: [kate, --startanon, Projects/irrigation/src/alarms.c]
    at: {x: 1320, y: 1260, w: 900, h: 700}
  - id: right
    run: [kate, --startanon, Projects/irrigation/src/alarm_v2.c]
    at: {x: 2520, y: 1180, w: 900, h: 700}
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 2320, y: 3160, w: 1240, h: 940}
  - id: notes
    run: [mousepad, --disable-server, Projects/Compare/terms-a.txt]
    at: {x: 530, y: 2510, w: 1000, h: 800}
setup:
  - focus: middle
  - type: x
  - focus: notes
  - click: {window: notes, role: menu, name: Edit}
  - click: {window: notes, role: menu item, name: Preferences...}
  - click: {window: notes, role: check box, name: Display line endings}
  - click: {window: notes, role: check box, name: Highlight matching brackets}
scenarios:
  - command: Of the two highlighting options, turn on the one that is off
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: notes, role: check box, name: Highlight current line, state: unchecked}
  - command: Clear the topmost tick in the preferences
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: notes, role: check box, name: Display line endings, state: checked}
  - command: Save the Kate window that has unsaved changes
    category: multi-window
    tags: [quoted, text, large, state, look-alike, named, past-popup]
    targets:
      - {window: middle, role: push button, name: Save}
  - command: Edit the ticked bill with the largest amount
    category: single-app
    tags: [intent, icon, large, state, reasoning, small-icon, past-popup]
    targets:
      - {window: west, role: push button, name: Edit BG-73711}
  - command: One Larkspindle Hire bill is ticked. Also tick their other bill with the same approver
    category: single-app
    tags: [intent, icon, large, state, reasoning, past-popup]
    targets:
      - {window: west, role: check box, name: Select BG-73721, state: unchecked}
  - command: Open the Help menu of the editor that shows alarm_v2.c
    category: multi-window
    tags: [quoted, text, large, look-alike, named, past-popup]
    targets:
      - {window: right, role: menu item, name: Help}
  - command: Undo the last edit in alarm.c
    category: fallback
    tags: [quoted, large, state, look-alike, named, near-miss, past-popup]
    absent: true
    disabled: {window: left, role: push button, name: Undo}
  - command: Show one digit fewer after the decimal point in Calc
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: figures, role: push button, name: Delete Decimal Place}
