version: 1
split: dev
desktop:
  theme: light
  background: "#3a5a78"
  font: DejaVu Sans 10
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: home
    run: [chromium, "file://~/Web/mail-personal.html"]
    at: {x: 0, y: 0, w: 960, h: 1040}
  - id: work
    run: [chromium, "file://~/Web/mail-work.html"]
    at: {x: 960, y: 0, w: 960, h: 1040}
scenarios:
  - command: Compose a new message from my personal mail
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: home, role: push button, name: Compose}
  - command: Reply to the message about the overdue invoice
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: work, role: push button, name: Reply}
  - command: Archive the campsite confirmation
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: home, role: push button, name: Archive}
  - command: Check the Spam folder of my work account
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: work, role: link, name: Spam}
  - command: Show the drafts in personal mail
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: home, role: link, name: Drafts}
  - command: Go to Sent in the mailbox where the library wrote to me
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: home, role: link, name: Sent}
