version: 1
split: test
desktop:
  background: "#2b2233"
  theme: dark
  font: DejaVu Sans 9
  frames: Syscrash
windows:
  - id: geany
    run: [geany, --new-instance]
    at: {x: 960, y: 60, w: 900, h: 560}
  - id: feather
    run: [featherpad, --standalone]
    at: {x: 1060, y: 650, w: 720, h: 400}
  - id: mouse
    run: [mousepad, --disable-server]
    at: {x: 100, y: 180, w: 760, h: 600}
keep: [unchanged: .]
tasks:
  - name: jot-a-note
    goal: Write a note that says just "Ring the plumber about the leak" and save it as plumber.txt in my Notes folder.
    category: ambiguous
    expect:
      - {file: Notes/plumber.txt, matches: '(?i)^\x{feff}?Ring the plumber about the leak\.?$'}
    solution:
      - type: Ring the plumber about the leak
      - click: {window: mouse, role: menu, name: File}
      - click: {window: mouse, role: menu item, name: Save}
      - type: plumber.txt
      - double-click: {window: mouse, role: table cell, name: Notes}
      - click: {window: mouse, role: push button, name: Save}
  - name: change-the-rota
    goal: >-
      Open watering.txt in Notes/Garden. Give Monday to Tobias and Friday to Odile, add a line for Saturday with Bram between
      Friday and Sunday, in the same form as the others, and save it.
    category: ambiguous
    tags: [long]
    max-turns: 36
    expect:
      - {file: Notes/Garden/watering.txt, matches: '(?m)^Monday: *Tobias *$'}
      - {file: Notes/Garden/watering.txt, matches: '(?m)^Friday: *Odile *$'}
      - {file: Notes/Garden/watering.txt, matches: 'Friday:.*\n+Saturday: *Bram *\n+Sunday'}
    keep:
      - file: Notes/Garden/watering.txt
        matches: |-
          ^Watering rota

          Monday:.*
          Wednesday: Odile
          Friday:.*\s+(?:Saturday.*\s+)?Sunday: Tobias$
    solution:
      - click: {window: mouse, role: menu, name: File}
      - click: {window: mouse, role: menu item, starts: Open...}
      - click: {window: mouse, role: label, name: Home}
      - double-click: {window: mouse, role: table cell, name: Notes}
      - double-click: {window: mouse, role: table cell, name: Garden}
      - double-click: {window: mouse, role: table cell, name: watering.txt}
      - double-click: {window: mouse, role: text, x: 85, y: 45}
      - type: Tobias
      - double-click: {window: mouse, role: text, x: 85, y: 81}
      - type: "Odile\nSaturday: Bram"
      - click: {window: mouse, role: menu, name: File}
      - click: {window: mouse, role: menu item, name: Save}
