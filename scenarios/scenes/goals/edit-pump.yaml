version: 1
split: dev
desktop:
  theme: dark
  background: "#23303a"
  font: Cantarell 10
  frames: Onyx
windows:
  - id: sheet
    run: [qpdfview, Code/pump/datasheet.pdf]
    at: {x: 1110, y: 120, w: 760, h: 700}
  - id: code
    run: [geany, --new-instance, Code/pump/limits.py]
    at: {x: 30, y: 80, w: 1050, h: 760}
keep: [unchanged: .]
tasks:
  - name: copy-the-limits
    goal: >-
      The three maximums in limits.py are still 0. Set them to what the data sheet gives for the model that the file names,
      and save it.
    category: single-app
    tags: [two-apps, scroll, long]
    max-turns: 33
    expect:
      - {file: Code/pump/limits.py, matches: '(?m)^MAX_FLOW *= *135(?:\.0+)? *(?:#|$)'}
      - {file: Code/pump/limits.py, matches: '(?m)^MAX_PRESSURE *= *5\.20* *(?:#|$)'}
      - {file: Code/pump/limits.py, matches: '(?m)^MAX_TEMPERATURE *= *45(?:\.0+)? *(?:#|$)'}
    keep:
      - file: Code/pump/limits.py
        matches: |-
          ^"""Safe limits of the pump in the lower field\."""

          MODEL = "RP-60"

          MAX_FLOW *=.*
          MAX_PRESSURE *=.*
          MAX_TEMPERATURE *=.*
          RESTART_DELAY = 30  # seconds


          def is_safe\(flow, pressure, temperature\):
              return flow <= MAX_FLOW and pressure <= MAX_PRESSURE and temperature <= MAX_TEMPERATURE$
    solution:
      - {scroll: {window: sheet, x: 400, y: 400}, dy: 1}
      - {scroll: {window: sheet, x: 400, y: 400}, dy: 1}
      - {scroll: {window: sheet, x: 400, y: 400}, dy: 1}
      - double-click: {window: code, x: 305, y: 221}
      - type: "135"
      - double-click: {window: code, x: 337, y: 238}
      - type: "5.2"
      - double-click: {window: code, x: 360, y: 255}
      - type: "45"
      - click: {window: code, role: menu, name: File}
      - click: {window: code, role: menu item, name: Save}
  - name: limits-of-another-model
    goal: Set the three maximums in limits.py to what the data sheet gives for the RP-80, and save it.
    category: fallback
    tags: [two-apps]
    impossible: true
