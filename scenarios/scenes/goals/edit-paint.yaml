version: 1
split: dev
desktop:
  background: "#4f7d6b"
  frames: Natura
windows:
  - id: qalc
    run: [qalculate-gtk]
    at: {x: 60, y: 80, w: 880, h: 580}
  - id: note
    run: [featherpad, --standalone, Notes/paint.txt]
    at: {x: 1040, y: 420, w: 760, h: 560}
  - id: calc
    run: [galculator]
    at: {x: 300, y: 670, w: 400, h: 390}
keep: [unchanged: .]
tasks:
  - name: work-out-the-paint
    goal: >-
      Work out exactly how many litres of paint the hall wall takes, without rounding, and save the number after "Litres
      needed:" in the note.
    category: ambiguous
    tags: [two-apps]
    expect:
      - {file: Notes/paint.txt, matches: '(?i)Litres needed:\s*14\.80*(?: ?l| litres| liters)?\.?$'}
    keep:
      - file: Notes/paint.txt
        matches: |-
          ^Painting the hall

          Wall length: 18\.5 m
          Wall height: 3\.2 m
          One litre covers 8 square metres\.
          The wall needs two coats\.

          Litres needed:\s*.*$
    solution:
      - click: {window: qalc, x: 400, y: 80}
      - type: "18.5*3.2*2/8\n"
      - click: {window: note, x: 500, y: 262}
      - type: " 14.8"
      - click: {window: note, role: push button, name: Save}
