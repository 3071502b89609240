version: 1
split: dev
desktop:
  background: "#3f6f8f"
  font: DejaVu Sans 10
  frames: Orang
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: calculator
    run: [galculator]
    at: {x: 700, y: 300, w: 340, h: 380}
  # This window takes the focus if the top one is minimised, so only the right button reaches the calculator.
  - id: list
    run: [mousepad, --disable-server, Documents/shopping.txt]
    at: {x: 560, y: 240, w: 1000, h: 680}
  - id: notes
    run: [mousepad, --disable-server, Documents/recipe.txt]
    at: {x: 420, y: 120, w: 1000, h: 740}
tasks:
  - name: raise-the-calculator
    goal: Bring up the buried calculator from the taskbar, and take the square root of 81
    category: fallback
    steps:
      - command: Switch to the calculator
        targets: [{window: panel, role: toggle button, name: galculator}]
        then:
          - type: "8"
        expect:
          - {widget: {window: calculator, role: text}, text: "8"}
      - command: Press 1 on the calculator
        targets: [{window: calculator, role: toggle button, name: "1"}]
        expect:
          - {widget: {window: calculator, role: text}, text: "81"}
      - command: Take the square root of that number
        targets: [{window: calculator, role: toggle button, name: sqrt}]
        expect:
          - {widget: {window: calculator, role: text}, text: "9"}
  - name: start-menu
    goal: Open the panel's menu of applications
    category: fallback
    steps:
      - command: Open the Start menu
        targets: [{window: panel, role: toggle button, name: Start}]
        expect:
          - {widget: {window: panel, role: menu, name: Accessories}}
  - name: launch-files
    goal: Start the file manager from its launcher
    category: fallback
    steps:
      - command: Let me browse my folders
        targets: [{window: panel, role: push button, name: Files}]
        expect:
          - {opens: Thunar}
