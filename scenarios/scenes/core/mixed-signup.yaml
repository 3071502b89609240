version: 1
split: dev
desktop:
  size: 3840x2160
  scale: 2
  theme: light
  background: "#7a9e8e"
  font: DejaVu Sans 9
  frames: Bear2
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: form
    run: [chromium, "file://~/Web/signup.html"]
    at: {x: 40, y: 19, w: 860, h: 735}
  - id: code
    run: [geany, --new-instance, Projects/site/theme.css]
    at: {x: 940, y: 28, w: 940, h: 528}
  - id: notes
    run: [mousepad, --disable-server, Projects/notes/standup.txt]
    at: {x: 1000, y: 575, w: 780, h: 405}
scenarios:
  - command: Open the Search menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: notes, role: menu, name: Search}
  - command: Click Document
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: notes, role: menu, name: Document}
  - command: Open the View menu for the CSS rules
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: code, role: menu, name: View}
  - command: Click in the Email address field
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: form, role: entry, name: Email address}
  - command: Let me see the password I type
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: form, role: push button, name: Show password}
  - command: Tick I accept the terms
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: form, role: check box, name: I accept the terms}
