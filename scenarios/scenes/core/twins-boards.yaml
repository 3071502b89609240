version: 1
split: test
desktop:
  theme: light
  background: "#a7bcc9"
  font: DejaVu Sans 10
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/labelled:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: move
    run: [chromium, "file://~/Web/tracker-move.html"]
    at: {x: 760, y: 55, w: 1120, h: 541}
  - id: mobile
    run: [chromium, "file://~/Web/tracker-app.html"]
    at: {x: 40, y: 500, w: 1100, h: 551}
scenarios:
  - command: Open the backlog for the office move
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: move, role: link, name: Backlog}
  - command: Add a To do card on the board with the packing crates
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: move, role: push button, name: Add card to To do}
  - command: Invite someone to the Mobile app board
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: mobile, role: push button, name: Invite}
  - command: Show Reports for the board that has the offline crash
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: mobile, role: link, name: Reports}
  - command: Invite a colleague to the board where we book the movers
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: move, role: push button, name: Invite}
  - command: Open the card Label the desks
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: move, role: link, name: Label the desks}
