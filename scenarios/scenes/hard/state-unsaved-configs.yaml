version: 1
split: test
desktop:
  size: 8160x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 6000, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 4180, y: 900, w: 1780, h: 1380}
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/shifts.fods]
    app: libreoffice-calc
    at: {x: 30, y: 270, w: 2080, h: 1380}
  - id: plan
    run: [inkscape, Projects/Drawings/garden-east.svg]
    at: {x: 6040, y: 2480, w: 2040, h: 1340}
  - id: configs
    run: [pluma, --new-window, Projects/irrigation/config/production.ini, Projects/irrigation/config/production-2.ini, Projects/irrigation/config/staging.ini, Projects/irrigation/config/staging-2.ini, Projects/irrigation/config/local.ini]
    at: {x: 2990, y: 1440, w: 1150, h: 600}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 6650, y: 1050, w: 1100, h: 720}
  - id: tours
    run: [chromium, "--app=file://~/Projects/Web/tours.html"]
    at: {x: 6830, y: 1910, w: 1050, h: 520}
  - id: code
    run: [kate, --startanon, Projects/irrigation/src/sensor.c, Projects/irrigation/src/sensors.c, Projects/irrigation/src/sensor_v2.c, Projects/irrigation/src/sensor_store.c, Projects/irrigation/src/sensor.h]
    at: {x: 680, y: 2370, w: 1100, h: 640}
setup:
  - click: {window: configs, role: page tab, name: staging-2.ini}
  - type: x
  - click: {window: configs, role: page tab, name: production-2.ini}
  - click: {window: notes, role: table cell, name: Meeting 2025-02-13}
  - click: {window: code, role: page tab, name: sensor_v2.c}
  - type: x
  - click: {window: code, role: page tab, name: sensors.c}
scenarios:
  - command: Switch to the configuration file with unsaved changes
    category: ambiguous
    tags: [intent, text, state, look-alike, by-content, large]
    targets:
      - {window: configs, role: page tab, name: "*staging-2.ini"}
  - command: Bring up the C file that still needs saving
    category: ambiguous
    tags: [intent, text, state, look-alike, by-content, large]
    targets:
      - {window: code, role: page tab, name: sensor_v2.c}
  - command: Open the notes of the meeting before the one that I am reading
    category: single-app
    tags: [intent, text, state, look-alike, large]
    targets:
      - window: notes
        box: {x: 6656, y: 1341, w: 198, h: 23}
        expect: [{opens: Meeting 2025-02-03 - Brindlewick}]
  - command: Show the Help menu
    category: ambiguous
    tags: [quoted, text, by-focus, large]
    targets:
      - {window: code, role: menu item, name: Help}
  - command: Take the last free hour of the day on the Orchard tour
    category: single-app
    tags: [intent, text, state, reasoning, large]
    targets:
      - {window: tours, role: push button, name: "Book Orchard 15:00"}
  - command: For 09:00, get the available tour that takes the most people
    category: single-app
    tags: [intent, text, state, reasoning, large]
    targets:
      - {window: tours, role: push button, name: "Book Orangery 09:00"}
  - command: Undo the last change to production-2.ini in Pluma
    category: fallback
    tags: [quoted, state, named, near-miss, large]
    absent: true
    disabled: {window: configs, role: push button, name: Undo}
  - command: Take the highlighter pen in Writer
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: paper, role: push button, name: Character Highlighting Color}
