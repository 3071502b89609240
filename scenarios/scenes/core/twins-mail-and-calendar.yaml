version: 1
split: test
desktop:
  size: 2560x1440
  theme: light
  background: "#7a9e8e"
  font: Cantarell 11
  frames: Clearlooks-Olive
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: cal
    run: [chromium, "file://~/Web/calendar.html"]
    at: {x: 1420, y: 38, w: 1080, h: 612}
  - id: work
    run: [chromium, "--app=file://~/Web/mail-work.html"]
    at: {x: 60, y: 57, w: 1000, h: 612}
  - id: home
    run: [chromium, "--app=file://~/Web/mail-personal.html"]
    at: {x: 620, y: 651, w: 1050, h: 670}
scenarios:
  - command: Open the Starred folder in work mail
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: work, role: link, name: Starred}
  - command: Delete the email about invoice 2041
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: work, role: push button, name: Delete}
  - command: Write a new email from the account that got the note from Facilities
    category: multi-window
    tags: [intent, text]
    targets:
      - {window: work, role: push button, name: Compose}
  - command: Go back to my personal inbox
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: home, role: link, name: Inbox}
  - command: Show what I have already mailed from the work account
    category: multi-window
    tags: [intent, text, named]
    targets:
      - {window: work, role: link, name: Sent}
  - command: Open the dentist appointment
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: cal, role: push button, name: Dentist}
