version: 1
split: test
desktop:
  theme: dark
  font: Liberation Sans 10
  frames: Onyx
windows:
  - id: desktop
    run: [pcmanfm-qt, --desktop, --profile, ocean]
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/dock:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: notes
    run: [mousepad, --disable-server, Documents/interview.txt]
    at: {x: 640, y: 160, w: 860, h: 600}
tasks:
  - name: select-an-icon
    goal: Select a folder on the desktop
    category: fallback
    steps:
      - command: Select the folder with my bills
        targets: [{window: desktop, role: list item, name: Invoices}]
        expect:
          - {widget: {window: desktop, role: list item, name: Invoices}, state: selected}
  - name: launch-the-calculator
    goal: Start the calculator from the dock
    category: fallback
    steps:
      - command: Open the calculator
        targets: [{window: panel, role: push button, name: Calculator}]
        expect:
          - {opens: galculator}
  - name: no-such-icon
    goal: Click nothing, because the desktop has no such file
    category: fallback
    steps:
      - command: Select passport.pdf on the desktop
        absent: true
