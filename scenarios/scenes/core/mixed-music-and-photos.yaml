version: 1
split: test
desktop:
  theme: dark
  background: "#1b2230"
  font: Liberation Sans 11
  frames: Clearlooks-Olive
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: music
    run: [chromium, "--app=file://~/Web/music.html"]
    at: {x: 40, y: 57, w: 900, h: 584}
  - id: photo
    run: [ristretto, Projects/pictures/mountains.png]
    at: {x: 980, y: 38, w: 880, h: 584}
  - id: notes
    run: [mousepad, --disable-server, Projects/notes/packing.txt]
    at: {x: 640, y: 622, w: 640, h: 358}
scenarios:
  - command: Play some piano
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: music, role: push button, name: Play}
  - command: Skip to the next picture
    category: ambiguous
    tags: [intent, icon, by-content]
    targets:
      - {window: photo, role: push button, name: Forward}
  - command: Open the View menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: notes, role: menu, name: View}
  - command: Open Edit where the head torch is still unticked
    category: ambiguous
    tags: [quoted, text, by-content]
    targets:
      - {window: notes, role: menu, name: Edit}
  - command: Show my playlists
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: music, role: link, name: Playlists}
  - command: Go to Radio
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: music, role: link, name: Radio}
  - command: Play the songs in random order
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: music, role: push button, name: Shuffle}
