version: 1
split: test
desktop:
  size: 2560x1440
  background: "#56687a"
  font: DejaVu Sans 11
  frames: Breeze-ob
windows:
  - id: meadow
    run: [geany, --new-instance, Code/sites/site-b.ini]
    at: {x: 1320, y: 50, w: 1100, h: 620}
  - id: script
    run: [geany, --new-instance, Code/sites/restart.bat]
    at: {x: 700, y: 720, w: 1100, h: 660}
  - id: orchard
    run: [geany, --new-instance, Code/sites/site-a.ini]
    at: {x: 120, y: 50, w: 1100, h: 620}
keep: [unchanged: .]
tasks:
  - name: raise-a-timeout
    goal: Raise the database timeout of the meadow site to 90, and save its settings.
    category: multi-window
    expect:
      - {file: Code/sites/site-b.ini, matches: 'name = meadow\ntimeout *= *90\s'}
    keep:
      - file: Code/sites/site-b.ini
        matches: |-
          ^\[server\]
          host = meadow\.example
          port = 8050
          timeout = 30
          workers = 4

          \[database\]
          name = meadow
          timeout *=.*
          pool = 10$
    solution:
      - double-click: {window: meadow, x: 294, y: 293}
      - type: "90"
      - click: {window: meadow, role: push button, name: Save}
  - name: windows-line-endings
    goal: Convert restart.bat to Windows line endings and save it.
    category: dialog
    expect:
      - {file: Code/sites/restart.bat, matches: '^(?:[^\r\n]*\r\n){4}[^\r\n]*$'}
    keep:
      - {file: Code/sites/restart.bat, matches: '^@echo off\s+rem Restarts the web service on the office computer\.\s+net stop siteweb\s+net start siteweb\s+echo Done$'}
    solution:
      - click: {window: script, role: menu, name: Document}
      - click: {window: script, role: menu, name: Set Line Endings}
      - click: {window: script, role: radio menu item, starts: Convert and Set to CR/LF}
      - click: {window: script, role: push button, name: Save}
