version: 1
split: test
desktop:
  theme: dark
  background: "#3a3f4b"
  font: DejaVu Sans 10
  frames: Bear2
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: router
    run: [chromium, "file://~/Web/router.html"]
    at: {x: 30, y: 29, w: 940, h: 636}
  - id: sheet
    run: [gnumeric, Projects/tables/stock.csv]
    at: {x: 1000, y: 58, w: 890, h: 597}
  - id: shell
    run: [xfce4-terminal, --disable-server, --title=server.ini, -x, tail, -n, "40", -f, Projects/site/server.ini]
    at: {x: 420, y: 636, w: 900, h: 376}
scenarios:
  - command: Save the guest network settings
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: router, role: push button, name: Save}
  - command: Save the new count of hinges
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: sheet, role: push button, name: Save}
  - command: Go to the Edit menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: shell, role: menu, name: Edit}
  - command: Reveal the passphrase
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: router, role: push button, name: Show passphrase}
  - command: Open Port forwarding
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: router, role: link, name: Port forwarding}
  - command: Click on Help
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: shell, role: menu, name: Help}
