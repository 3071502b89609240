version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: northwest
    run: [kate, --startanon, Projects/irrigation/src/valves.c, Projects/irrigation/src/valve_store.c, Projects/irrigation/src/sensor_v2.c]
    at: {x: 80, y: 70, w: 1000, h: 820}
  - id: northeast
    run: [kate, --startanon, Projects/irrigation/src/valve.c, Projects/irrigation/src/valves.c, Projects/irrigation/src/sensor_store.c]
    at: {x: 2740, y: 110, w: 1000, h: 820}
  - id: southwest
    run: [kate, --startanon, Projects/irrigation/src/valves.c, Projects/irrigation/src/valve.c, Projects/irrigation/src/alarm_store.c]
    at: {x: 140, y: 1240, w: 1000, h: 820}
  - id: southeast
    run: [kate, --startanon, Projects/irrigation/src/valve.c, Projects/irrigation/src/valve_store.c, Projects/irrigation/src/alarms.c]
    at: {x: 2700, y: 1270, w: 1000, h: 820}
  - id: terms
    run: [meld, Projects/Compare/terms-a.txt, Projects/Compare/terms-b.txt]
    at: {x: 1220, y: 200, w: 1400, h: 760}
  - id: wiki
    run: [zim, --standalone, Projects/Notes]
    at: {x: 1400, y: 1160, w: 1000, h: 780}
scenarios:
  - command: Go to valve.c in the bottom left editor
    category: multi-window
    tags: [quoted, text, large, place, look-alike]
    targets:
      - {window: southwest, role: page tab, name: valve.c}
  - command: Of the four files on show in the editors, save the one with the longest timeout under a new name
    category: multi-window
    tags: [intent, text, large, reasoning, cross-window]
    targets:
      - {window: southwest, role: push button, name: Save As}
  - command: Open the list of documents at the side of the top right editor
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: northeast, role: check box, description: Documents}
  - command: Raise what I type next in the notebook above the line, like an exponent
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: wiki, role: toggle button, name: Superscript}
  - command: Open the folder of files attached to this notebook page
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: wiki, role: push button, name: Open Attachments Folder}
  - command: Move on to the next change in the comparison
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: terms, role: push button, description: Go to the next change}
  - command: Switch to the valves.c tab in the bottom right editor
    category: fallback
    tags: [intent, large, place, look-alike, near-miss]
    absent: true
