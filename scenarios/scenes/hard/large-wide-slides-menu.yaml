version: 1
split: test
desktop:
  size: 7680x1440
  monitors:
    - {x: 0, y: 0, w: 2560, h: 1440}
    - {x: 2560, y: 0, w: 2560, h: 1440}
    - {x: 5120, y: 0, w: 2560, h: 1440}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: plants
    run: [soffice, --nologo, Projects/Sheets/plants.fods]
    app: libreoffice-calc
    at: {x: 3100, y: 160, w: 1400, h: 1080}
  - id: live
    run: [chromium, "--app=file://~/Projects/Web/devices.html"]
    at: {x: 5300, y: 300, w: 860, h: 780}
  - id: note
    run: [pluma, --new-window, Projects/Jottings/till-slip.txt]
    at: {x: 6500, y: 500, w: 760, h: 380}
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 500, y: 150, w: 1600, h: 1100}
setup:
  - click: {window: slides, role: menu, name: Slide}
scenarios:
  - command: Skip this slide when presenting
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: slides, role: menu item, starts: Hide Slide}
  - command: Give this slide another name
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: slides, role: menu item, starts: Rename Slide}
  - command: Bring in slides from another presentation
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: slides, role: menu item, starts: Insert Slide from File}
  - command: In the spreadsheet, select the price of the plant that was returned at the till
    category: single-app
    tags: [intent, text, named, large, reasoning, cross-window, past-popup]
    targets:
      - {window: plants, cell: F19}
  - command: Make a PDF of the window that lists dahlias
    category: ambiguous
    tags: [intent, icon, large, small-icon, past-popup, by-content]
    targets:
      - {window: plants, role: push button, name: Export Directly as PDF}
  - command: Show the logs of the paused device with the highest load
    category: single-app
    tags: [intent, icon, named, large, small-icon, reasoning, past-popup]
    targets:
      - {window: live, role: push button, name: Logs members-east-11}
  - command: Pause tickets-east-10
    category: fallback
    tags: [intent, large, look-alike, past-popup, near-miss]
    absent: true
    disabled: {window: live, role: push button, name: Pause tickets-east-10}
