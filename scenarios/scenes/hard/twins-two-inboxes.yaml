version: 1
split: dev
desktop:
  size: 2560x1440
  background: "#6b5b4a"
  icons: breeze
windows:
  - id: corwin
    run: [chromium, "--app=file://~/Work/Web/mail.html"]
    at: {x: 60, y: 60, w: 880, h: 740}
  - id: brom
    run: [chromium, "--app=file://~/Work/Web/mail-2.html"]
    at: {x: 1600, y: 620, w: 880, h: 740}
  - id: database
    run: [env, QT_STYLE_OVERRIDE=fusion, sqlitebrowser, Work/Handover/invoices.db]
    at: {x: 80, y: 830, w: 900, h: 590}
  - id: note
    run: [mousepad, --disable-server, Work/Handover/follow-up.txt]
    at: {x: 980, y: 90, w: 700, h: 300}
  - id: log
    run: [mousepad, --disable-server, Work/shop/logs/2025-03-12.log]
    at: {x: 1000, y: 560, w: 580, h: 700}
setup:
  - focus: database
  - click: {window: database, role: page tab, name: Browse Data}
  - focus: note
  - focus: log
  - key: ctrl+a
  - click: {window: log, role: menu, name: Edit}
scenarios:
  - command: Push the selected lines further to the right
    category: dialog
    tags: [intent, text]
    targets:
      - {window: log, role: menu item, name: Increase Indent}
  - command: Open the editor's settings
    category: dialog
    tags: [intent, text]
    targets:
      - {window: log, role: menu item, name: Preferences...}
  - command: Reply to the email that my follow-up list has as not done
    category: multi-window
    tags: [intent, icon, reasoning, cross-window, look-alike, past-popup]
    targets:
      - {window: corwin, role: push button, name: Reply message 15}
  - command: Archive the stock count email of 732 kB
    category: multi-window
    tags: [intent, icon, look-alike, small-icon, past-popup]
    targets:
      - {window: brom, role: push button, name: Archive message 1}
  - command: Forward the ticked email about the old price list
    category: multi-window
    tags: [quoted, text, state, past-popup]
    targets:
      - {window: brom, role: push button, name: Forward}
  - command: Write a new email from the inbox with fewer unread messages
    category: multi-window
    tags: [intent, text, reasoning, state, past-popup]
    targets:
      - {window: corwin, role: push button, name: Compose}
  - command: Open Corwin Tindlewick's email about the contract
    category: fallback
    tags: [intent, look-alike, near-miss]
    absent: true
