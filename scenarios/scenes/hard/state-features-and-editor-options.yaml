version: 1
split: dev
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/panels.png
windows:
  - id: figures
    run: [soffice, --nologo, Work/Sheets/rota.fods]
    app: libreoffice-calc
    at: {x: 60, y: 20, w: 2080, h: 1160}
  - id: staging
    run: [chromium, "--app=file://~/Work/Web/feature-switches.html"]
    at: {x: 630, y: 1250, w: 900, h: 580}
  - id: production
    run: [chromium, "--app=file://~/Work/Web/feature-switches-2.html"]
    at: {x: 4840, y: 2260, w: 900, h: 580}
  - id: rooms
    run: [chromium, "--app=file://~/Work/Web/rooms.html"]
    at: {x: 3270, y: 1500, w: 1050, h: 480}
  - id: code
    run: [geany, --new-instance]
    at: {x: 950, y: 2820, w: 1200, h: 860}
setup:
  - key: "ctrl+alt+p"
  - click: {window: code, role: page tab, name: Editor}
scenarios:
  - command: Untick the last of the ticked editor features in the preferences
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: code, role: check box, name: Use indicators to show compile errors, state: checked}
  - command: Let long lines wrap in the editor
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: code, role: check box, name: Line wrapping, state: unchecked}
  - command: Make Production's payment switches match Staging's
    category: multi-window
    tags: [intent, text, large, state, reasoning, cross-window, past-popup]
    targets:
      - {window: production, role: check box, name: "Payments: Receipts", state: unchecked}
  - command: One search switch on Staging differs from Production. Flip it on Staging
    category: multi-window
    tags: [intent, text, large, state, reasoning, cross-window, past-popup]
    targets:
      - {window: staging, role: check box, name: "Search: Saved searches", state: checked}
  - command: Reserve the cheapest room that is still free at 11:00, for that hour
    category: single-app
    tags: [intent, text, large, state, reasoning, past-popup]
    targets:
      - {window: rooms, role: push button, name: "Book Beech 11:00"}
  - command: Stop blocks of code from being collapsible
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: code, role: check box, name: Code folding, state: checked}
  - command: Turn off Tracking map in Production
    category: fallback
    tags: [quoted, large, state, near-miss, past-popup]
    absent: true
    disabled: {window: production, role: check box, name: "Delivery: Tracking map"}
  - command: Colour the cell's background in Calc
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: figures, role: push button, name: Background Color}
