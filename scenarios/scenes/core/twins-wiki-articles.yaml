version: 1
split: test
desktop:
  theme: light
  background: "#c9b79c"
  font: Cantarell 10
  frames: Clearlooks-3.4
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/classic:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: tide
    run: [chromium, "file://~/Web/wiki-tides.html"]
    at: {x: 40, y: 50, w: 940, h: 626}
  - id: volc
    run: [chromium, "file://~/Web/wiki-volcanoes.html"]
    at: {x: 900, y: 336, w: 980, h: 663}
scenarios:
  - command: View history of the Tide article
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: tide, role: link, name: View history}
  - command: Edit the article that talks about lava
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: volc, role: push button, name: Edit article}
  - command: Choose Cite this page for the article about the sea rising and falling
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: tide, role: link, name: Cite this page}
  - command: Open the discussion for Volcano
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: volc, role: link, name: Discussion}
  - command: Bookmark the Tide page
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: tide, role: push button, name: Bookmark this tab}
  - command: Follow the estuary link
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: tide, role: link, name: estuary}
