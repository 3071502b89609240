version: 1
split: test
desktop:
  theme: dark
  font: Liberation Sans 10
  frames: Onyx
windows:
  - id: desktop
    run: [pcmanfm-qt, --desktop, --profile, plum]
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: photo
    run: [ristretto, Pictures/skyline.svg]
    at: {x: 300, y: 80, w: 900, h: 700}
  - id: shell
    run: [qterminal, -e, bash]
    at: {x: 1100, y: 420, w: 720, h: 480}
setup:
  - type: ls Pictures Desktop
  - key: enter
scenarios:
  - command: Open Music
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: desktop, role: list item, name: Music}
  - command: Find the folder with my bills
    category: fallback
    tags: [intent, text]
    targets:
      - {window: desktop, role: list item, name: Invoices}
  - command: Select mileage.csv
    category: fallback
    tags: [quoted, text]
    targets:
      - {window: desktop, role: list item, name: mileage.csv}
  - command: Launch the browser from the dock
    category: fallback
    tags: [intent, icon, named]
    targets:
      - {window: panel, role: push button, name: Web Browser}
  - command: Open something I can do quick sums with
    category: fallback
    tags: [intent, icon]
    targets:
      - {window: panel, role: push button, name: Calculator}
  - command: Make the picture smaller in the viewer
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: photo, role: push button, name: Zoom Out}
