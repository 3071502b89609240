version: 1
split: test
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: configs
    run: [pluma, --new-window, Projects/irrigation/config/production.ini, Projects/irrigation/config/production-2.ini, Projects/irrigation/config/staging.ini, Projects/irrigation/config/staging-2.ini, Projects/irrigation/config/local.ini]
    at: {x: 30, y: 40, w: 1150, h: 600}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 1380, y: 30, w: 1100, h: 720}
  - id: tours
    run: [chromium, "--app=file://~/Projects/Web/tours.html"]
    at: {x: 1440, y: 850, w: 1050, h: 520}
  - id: code
    run: [kate, --startanon, Projects/irrigation/src/sensor.c, Projects/irrigation/src/sensors.c, Projects/irrigation/src/sensor_v2.c, Projects/irrigation/src/sensor_store.c, Projects/irrigation/src/sensor.h]
    at: {x: 160, y: 740, w: 1100, h: 640}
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
    tags: [intent, text, state, look-alike, by-content]
    targets:
      - {window: configs, role: page tab, name: "*staging-2.ini"}
  - command: Bring up the C file that still needs saving
    category: ambiguous
    tags: [intent, text, state, look-alike, by-content]
    targets:
      - {window: code, role: page tab, name: sensor_v2.c}
  - command: Open the notes of the meeting before the one that I am reading
    category: single-app
    tags: [intent, text, state, look-alike]
    targets:
      - {window: notes, role: table cell, name: Meeting 2025-02-03}
  - command: Show the Help menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: code, role: menu item, name: Help}
  - command: Take the last free hour of the day on the Orchard tour
    category: single-app
    tags: [intent, text, state, reasoning]
    targets:
      - {window: tours, role: push button, name: "Book Orchard 15:00"}
  - command: For 09:00, get the available tour that takes the most people
    category: single-app
    tags: [intent, text, state, reasoning]
    targets:
      - {window: tours, role: push button, name: "Book Orangery 09:00"}
  - command: Undo the last change to production-2.ini in Pluma
    category: fallback
    tags: [quoted, state, named, near-miss]
    absent: true
    disabled: {window: configs, role: push button, name: Undo}
