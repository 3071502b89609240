version: 1
split: dev
desktop:
  size: 5760x1080
  monitors:
    - {x: 0, y: 0, w: 1920, h: 1080}
    - {x: 1920, y: 0, w: 1920, h: 1080}
    - {x: 3840, y: 0, w: 1920, h: 1080}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: left
    run: [kate, --startanon, Work/shop/src/refund.c, Work/shop/src/refunds.c, Work/shop/src/shipment.c, Work/shop/src/shipments.c]
    at: {x: 80, y: 80, w: 940, h: 800}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, dolphin, --new-window, Work/Scans]
    at: {x: 1050, y: 30, w: 830, h: 990}
  - id: middle
    run: [kate, --startanon, Work/shop/src/refund.c, Work/shop/src/refunds.c, Work/shop/src/shipments.c, Work/shop/src/shipment_v2.c]
    at: {x: 2000, y: 160, w: 940, h: 800}
  - id: right
    run: [kate, --startanon, Work/shop/src/refunds.c, Work/shop/src/refund.c, Work/shop/src/shipment.c, Work/shop/src/invoice_v2.c]
    at: {x: 4760, y: 110, w: 940, h: 800}
  - id: paint
    run: [kolourpaint, Work/Drawings/bay-sketch.png]
    at: {x: 3880, y: 180, w: 850, h: 780}
scenarios:
  - command: Switch to refunds.c on the middle monitor
    category: multi-window
    tags: [quoted, text, large, place, look-alike]
    targets:
      - {window: middle, role: page tab, name: refunds.c}
  - command: Split the view of the editor whose visible code sets the shortest timeout
    category: multi-window
    tags: [intent, icon, large, small-icon, reasoning, cross-window]
    targets:
      - {window: middle, role: push button, description: Split View}
  - command: Open the filesystem side panel of the editor on the right-hand monitor
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: right, role: check box, description: Filesystem}
  - command: Let me draw a box with rounded corners on the sketch
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: paint, role: check box, name: Rounded Rectangle}
  - command: Show the scans as a grid of icons instead of a table
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: files, role: check box, name: Icons}
  - command: Hide all windows so that I can see the desktop
    category: fallback
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: panel, role: toggle button, name: Show Desktop}
  - command: Undo in the leftmost editor
    category: fallback
    tags: [quoted, large, place, near-miss]
    absent: true
    disabled: {window: left, role: push button, name: Undo}
