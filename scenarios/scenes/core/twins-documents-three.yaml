version: 1
split: test
desktop:
  size: 2560x1440
  theme: dark
  background: "#3a3f4b"
  font: Liberation Sans 11
  frames: Clearlooks
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: news
    run: [abiword, Projects/writing/newsletter.rtf]
    at: {x: 40, y: 38, w: 1000, h: 823}
  - id: letter
    run: [abiword, Projects/writing/cover-letter.rtf]
    at: {x: 1500, y: 57, w: 1000, h: 861}
  - id: lease
    run: [abiword, Projects/writing/lease.rtf]
    at: {x: 740, y: 536, w: 1000, h: 804}
scenarios:
  - command: Centre the heading of the newsletter
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: news, role: toggle button, name: Center}
  - command: Open Insert in the piece about the seed swap
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: news, role: menu, name: Insert}
  - command: Show the Tools menu in the letter to the hiring committee
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: letter, role: menu, name: Tools}
  - command: Open the View menu in the lease
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: lease, role: menu, name: View}
  - command: Preview how the archivist application will print
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: letter, role: push button, name: Print Preview}
  - command: Click Format in the cover letter
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: letter, role: menu, name: Format}
