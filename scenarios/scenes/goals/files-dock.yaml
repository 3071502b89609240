version: 1
split: test
desktop:
  size: 2560x1440
  background: "#35524a"
  font: DejaVu Sans 11
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: viewer
    run: [ristretto, Pictures/bike-label.png]
    at: {x: 80, y: 100, w: 860, h: 680}
keep: [unchanged: .]
tasks:
  - name: note-the-frame-number
    goal: >-
      For the insurer, write the bike's model on the first line of a new text file and its frame number on the second, as
      they are on the label in the photo. Save it as bike.txt in Documents.
    category: fallback
    tags: [two-apps]
    expect:
      - {file: Documents/bike.txt, matches: '(?i)^[^\n]*\bTR-720 +Tourer\b'}
      - {file: Documents/bike.txt, matches: '(?i)^[^\n]+\n[^\n]*\bFW58374K\b'}
    solution:
      - click: {window: panel, role: push button, name: Text Editor}
      - wait: 2
      - type: "TR-720 Tourer\nFW58374K\n"
      - key: ctrl+s
      - key: ctrl+a
      - type: ~/Documents/bike.txt
      - key: enter
