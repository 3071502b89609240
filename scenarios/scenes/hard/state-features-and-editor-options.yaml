version: 1
split: dev
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/panels.png
windows:
  - id: staging
    run: [chromium, "--app=file://~/Work/Web/feature-switches.html"]
    at: {x: 200, y: 180, w: 900, h: 580}
  - id: production
    run: [chromium, "--app=file://~/Work/Web/feature-switches-2.html"]
    at: {x: 2700, y: 1380, w: 900, h: 580}
  - id: rooms
    run: [chromium, "--app=file://~/Work/Web/rooms.html"]
    at: {x: 2500, y: 260, w: 1050, h: 480}
  - id: code
    run: [geany, --new-instance]
    at: {x: 900, y: 1000, w: 1200, h: 860}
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
