version: 1
split: test
desktop:
  theme: light
  background: "#2f6f8f"
  font: DejaVu Sans 10
  frames: Clearlooks-Olive
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: calc
    run: [galculator]
    at: {x: 1460, y: 57, w: 380, h: 377}
  - id: qalc
    run: [qalculate-gtk]
    at: {x: 1000, y: 443, w: 890, h: 547}
  - id: mail
    run: [chromium, "file://~/Web/mail-work.html"]
    at: {x: 30, y: 38, w: 940, h: 773}
scenarios:
  - command: Press 5
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: calc, role: toggle button, name: "5"}
      - {window: qalc, role: push button, name: "5"}
  - command: Tap the decimal point key
    category: ambiguous
    tags: [intent, text, any-of]
    targets:
      - {window: calc, role: toggle button, name: "."}
      - {window: qalc, role: push button, name: "."}
  - command: Open the Edit menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: calc, role: menu, name: Edit}
      - {window: qalc, role: menu, name: Edit}
  - command: Star this email
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: mail, role: push button, name: Star}
  - command: Open my Drafts
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: mail, role: link, name: Drafts}
  - command: Subtract
    category: ambiguous
    tags: [intent, text, any-of]
    targets:
      - {window: calc, role: toggle button, name: "-"}
      - {window: qalc, role: push button, name: "−"}
