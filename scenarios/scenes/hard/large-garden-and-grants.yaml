version: 1
split: test
desktop:
  size: 5120x1440
  monitors:
    - {x: 0, y: 0, w: 2560, h: 1440}
    - {x: 2560, y: 0, w: 2560, h: 1440}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: grants
    run: [soffice, --nologo, Projects/Sheets/grants.fods]
    app: libreoffice-calc
    at: {x: 2700, y: 100, w: 1340, h: 820}
  - id: trial
    run: [chromium, "--app=file://~/Projects/Web/devices-2.html"]
    at: {x: 1640, y: 520, w: 860, h: 780}
  - id: note
    run: [pluma, --new-window, Projects/Jottings/trustee-query.txt]
    at: {x: 4300, y: 940, w: 760, h: 340}
  - id: plan
    run: [inkscape, Projects/Drawings/garden-west.svg]
    at: {x: 50, y: 90, w: 1520, h: 1100}
setup:
  - click: {window: plan, role: menu, name: Path}
scenarios:
  - command: Cut the top shape away from the one beneath it
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: plan, role: menu item, starts: Difference}
  - command: Reduce the number of nodes in the path
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: plan, role: menu item, starts: Simplify}
  - command: Keep only the part where the shapes overlap
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: plan, role: menu item, starts: Intersection}
  - command: Select the team name on the spreadsheet row that the trustee's first question is about
    category: single-app
    tags: [intent, text, large, reasoning, cross-window, past-popup]
    targets:
      - {window: grants, cell: A8}
  - command: Print the window that lists wages and repairs
    category: ambiguous
    tags: [intent, icon, large, small-icon, past-popup, by-content]
    targets:
      - {window: grants, role: push button, name: Print}
  - command: Restart the slow device with the least load
    category: single-app
    tags: [intent, icon, named, large, small-icon, reasoning, past-popup]
    targets:
      - {window: trial, role: push button, name: Restart gallery-west-11}
  - command: Pause sensors-east-02
    category: fallback
    tags: [intent, large, look-alike, past-popup, near-miss]
    absent: true
    disabled: {window: trial, role: push button, name: Pause sensors-east-02}
