version: 1
split: test
desktop: {size: 640x480}
windows: [{id: calc, run: [galculator], at: {x: 180, y: 60, w: 400, h: 400}}]
scenarios:
  - {command: Open the Help menu, category: single-app, tags: [quoted, text], targets: [{window: calc, role: menu, name: Help}]}
  - {command: Press 7, category: single-app, tags: [quoted, text], targets: [{window: calc, role: toggle button, name: "7"}]}
  - {command: Mute the microphone, category: fallback, tags: [intent], absent: true}
