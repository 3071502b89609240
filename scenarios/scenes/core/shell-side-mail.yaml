version: 1
split: test
desktop:
  theme: light
  background: "#2f6f73"
  font: Cantarell 11
  frames: Clearlooks-3.4
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/side:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: browser
    run: [chromium, "file://~/Web/mail-work.html"]
    at: {x: 100, y: 40, w: 1080, h: 900}
  - id: notes
    run: [mousepad, --disable-server, Documents/recipe.txt]
    at: {x: 1220, y: 200, w: 640, h: 600}
scenarios:
  - command: Open a command prompt
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Terminal}
  - command: Click the calculator in the launcher bar
    category: fallback
    tags: [intent, icon, named]
    targets:
      - {window: panel, role: push button, name: Calculator}
  - command: Start the text editor from its launcher
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Text Editor}
  - command: Open the file manager
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Files}
  - command: Star this message
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Star}
  - command: Look in Spam
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: link, name: Spam}
