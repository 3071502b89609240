version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: dark
  background: "#262626"
  font: Liberation Sans 10
  frames: Clearlooks-3.4
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: code
    run: [geany, --new-instance, Projects/site/backup.sh]
    at: {x: 20, y: 19, w: 960, h: 597}
  - id: log
    run: [featherpad, --standalone, Projects/site/errors.log]
    at: {x: 120, y: 597, w: 860, h: 414}
  - id: chat
    run: [chromium, "--app=file://~/Web/chat.html"]
    at: {x: 1020, y: 96, w: 860, h: 790}
scenarios:
  - command: Open the Edit menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: code, role: menu, name: Edit}
      - {window: log, role: menu item, name: Edit}
  - command: Bring up the Help menu
    category: ambiguous
    tags: [quoted, text, any-of]
    targets:
      - {window: code, role: menu, name: Help}
      - {window: log, role: menu item, name: Help}
  - command: Reload the file with the slow query warning
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: log, role: push button, name: Reload}
  - command: Open the Search menu in the script that makes the tar archive
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: code, role: menu, name: Search}
  - command: Attach a file to my message
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: chat, role: push button, name: Attach file}
  - command: Open the release notes
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: chat, role: link, name: release notes}
