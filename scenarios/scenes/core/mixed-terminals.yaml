version: 1
split: dev
desktop:
  theme: dark
  background: "#2d2a1f"
  font: Cantarell 11
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/side:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: pdf
    run: [qpdfview, Projects/print/lease.pdf]
    at: {x: 1085, y: 30, w: 796, h: 1000}
  - id: log
    run: [xfce4-terminal, --disable-server, --title=errors.log, -x, tail, -n, "40", -f, Projects/site/errors.log]
    at: {x: 95, y: 40, w: 913, h: 440}
  - id: conf
    run: [qterminal, -e, tail -n 40 -f Projects/site/server.ini]
    at: {x: 134, y: 540, w: 874, h: 480}
setup:
  - key: enter
  - key: enter
scenarios:
  - command: Open the Tabs menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: pdf, role: menu item, name: Tabs}
      - {window: log, role: menu, name: Tabs}
  - command: Open View
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: conf, role: menu item, name: View}
  - command: Open the Edit menu so I can copy the 503 error
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: log, role: menu, name: Edit}
  - command: Click File where it says when the rent is due
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: pdf, role: menu item, name: File}
  - command: Show the Actions menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: conf, role: menu item, name: Actions}
