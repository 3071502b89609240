version: 1
split: dev
desktop:
  theme: dark
  background: "#22302b"
  font: Cantarell 11
  frames: Clearlooks-Olive
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: pod
    run: [chromium, "--app=file://~/Web/podcasts.html"]
    at: {x: 980, y: 189, w: 880, h: 603}
  - id: music
    run: [chromium, "--app=file://~/Web/music.html"]
    at: {x: 60, y: 75, w: 880, h: 622}
scenarios:
  - command: Play the podcast
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: pod, role: push button, name: Play}
  - command: Skip to the next song
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: music, role: push button, name: Next}
  - command: Follow the show about cities
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: pod, role: push button, name: Follow}
  - command: Follow this piano playlist
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: music, role: push button, name: Follow}
  - command: Show my podcast queue
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: pod, role: link, name: Queue}
  - command: Browse by artists
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: music, role: link, name: Artists}
