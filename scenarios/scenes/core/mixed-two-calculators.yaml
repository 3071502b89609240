version: 1
split: dev
desktop:
  theme: light
  background: "#4f7d6b"
  font: Liberation Sans 10
  frames: Clearlooks-3.4
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: qalc
    run: [qalculate-gtk]
    at: {x: 60, y: 75, w: 880, h: 566}
  - id: calc
    run: [galculator]
    at: {x: 1020, y: 113, w: 380, h: 377}
  - id: shop
    run: [chromium, "file://~/Web/checkout.html"]
    at: {x: 1000, y: 490, w: 900, h: 509}
scenarios:
  - command: Press 7
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: qalc, role: push button, name: "7"}
      - {window: calc, role: toggle button, name: "7"}
  - command: Hit the AC key
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: qalc, role: push button, name: AC}
      - {window: calc, role: toggle button, name: AC}
  - command: Open the Help menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: qalc, role: menu, name: Help}
      - {window: calc, role: menu, name: Help}
  - command: Take the wool blanket out of my basket
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: shop, role: push button, name: Remove wool blanket}
  - command: Open the Units menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: qalc, role: menu, name: Units}
  - command: Multiply
    category: ambiguous
    tags: [intent, text, any-of]
    targets:
      - {window: qalc, role: push button, name: "×"}
      - {window: calc, role: toggle button, name: "*"}
