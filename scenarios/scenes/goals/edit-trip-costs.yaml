version: 1
split: test
desktop:
  theme: dark
  background: "#22302b"
  font: Cantarell 11
windows:
  - id: crunch
    run: [speedcrunch]
    at: {x: 1180, y: 80, w: 660, h: 440}
  - id: calc
    run: [galculator]
    at: {x: 1260, y: 590, w: 400, h: 420}
  - id: costs
    run: [mousepad, --disable-server, Notes/trip-costs.txt]
    at: {x: 160, y: 160, w: 820, h: 620}
keep: [unchanged: .]
tasks:
  - name: total-the-costs
    goal: >-
      Add up what the lake trip cost and write it after "Total:". Below that, add a line "Each:" with one share of the total
      split four ways. Save the note.
    category: ambiguous
    tags: [two-apps]
    expect:
      - {file: Notes/trip-costs.txt, matches: '(?m)^Total:[ \t]*325\.40?[ \t]*$'}
      - {file: Notes/trip-costs.txt, matches: '(?i)Total:.*\n\s*Each:[ \t]*81\.35$'}
    keep:
      - file: Notes/trip-costs.txt
        matches: |-
          ^Costs of the lake trip

          Train tickets   86\.40
          Hostel         132\.75
          Boat hire       47\.90
          Groceries       58\.35

          Total:.*(?:\n\s*(?i:Each).*)?$
    solution:
      - click: {window: crunch, x: 330, y: 200}
      - type: "86.40+132.75+47.90+58.35\n"
      - type: "ans/4\n"
      - click: {window: costs, x: 400, y: 189}
      - type: " 325.40\nEach: 81.35"
      - click: {window: costs, role: menu, name: File}
      - click: {window: costs, role: menu item, name: Save}
