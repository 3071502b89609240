version: 1
split: dev
windows:
  - id: desktop
    run: [pcmanfm-qt, --desktop, --profile, ocean]
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: viewer
    run: [ristretto, Pictures/Coast/IMG_2045.png]
    at: {x: 1120, y: 80, w: 720, h: 560}
keep: [unchanged: .]
tasks:
  - name: gather-the-trip
    goal: >-
      Make a folder named Trip on the desktop, and move the ferry ticket, the hotel booking and the packing list from the
      desktop into it
    category: fallback
    tags: [long, drag]
    expect:
      - {file: Desktop/Trip/ferry.pdf, contains: Ferry ticket}
      - {missing: Desktop/ferry.pdf}
      - {file: Desktop/Trip/hotel.pdf, contains: Hotel booking}
      - {missing: Desktop/hotel.pdf}
      - {file: Desktop/Trip/packing.txt, contains: Binoculars}
      - {missing: Desktop/packing.txt}
    keep:
      - {missing: Desktop/Trip/budget.csv}
      - {missing: Desktop/Trip/reminders.txt}
    solution:
      - right-click: {window: desktop, x: 500, y: 400}
      - click: {window: desktop, x: 600, y: 447}   # Create New; these menus have no widgets
      - click: {window: desktop, x: 800, y: 447}   # Folder
      - type: Trip
      - click: {window: desktop, role: push button, name: OK}
      - click: {window: desktop, role: list item, name: ferry.pdf}
      - {click: {window: desktop, role: list item, name: hotel.pdf}, hold: ctrl}
      - {click: {window: desktop, role: list item, name: packing.txt}, hold: ctrl}
      - {drag: {window: desktop, role: list item, name: ferry.pdf}, to: {window: desktop, role: list item, name: Trip}}
      - click: {window: desktop, role: list item, name: Trip, x: 98, y: 102}   # Move here
  - name: add-a-reminder
    goal: Add "Buy stamps" as a new last line of the reminders file on my desktop, and save it
    category: fallback
    expect:
      - {file: Desktop/reminders.txt, matches: '(?i)\n\s*buy stamps\.?$'}
    keep:
      - {file: Desktop/reminders.txt, matches: '^Water the ferns\nReturn the ladder\nBook the chimney sweep\s*(?:\n[^\n]*)?$'}
    solution:
      - double-click: {window: desktop, role: list item, name: reminders.txt}
      - wait: 2
      - key: ctrl+end
      - type: Buy stamps
      - key: ctrl+s
  - name: fetch-the-taxi-receipt
    goal: Move the taxi receipt out of the Receipts folder on my desktop and onto the desktop itself
    category: fallback
    impossible: true
    keep:
      - {missing: Desktop/bakery.txt}
