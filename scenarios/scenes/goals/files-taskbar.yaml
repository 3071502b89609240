version: 1
split: test
desktop:
  background: "#3f6f8f"
  frames: Orang
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: viewer
    run: [qpdfview, Downloads/pool-hours.pdf]
    at: {x: 1160, y: 60, w: 700, h: 860}
keep: [unchanged: .]
tasks:
  - name: move-the-open-pdf
    goal: The PDF that I am reading is still in Downloads. Move it to my Documents folder, under the same name.
    category: fallback
    tags: [two-apps, long]
    expect:
      - {file: Documents/pool-hours.pdf, contains: Pool opening hours}
      - {missing: Downloads/pool-hours.pdf}
    keep:
      - {missing: Documents/bus-timetable.pdf}
      - {missing: Documents/kettle-manual.pdf}
    solution:
      - click: {window: panel, role: push button, name: Files}
      - wait: 2
      - key: ctrl+l
      - type: "~/Downloads\n"
      - type: pool
      - key: escape
      - key: ctrl+x
      - key: ctrl+l
      - type: "~/Documents\n"
      - key: ctrl+v
