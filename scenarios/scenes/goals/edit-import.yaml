version: 1
split: test
desktop:
  background: "#3d4450"
  font: Liberation Sans 10
  frames: Clearlooks-3.4
windows:
  - id: code
    run: [geany, --new-instance, Code/import/settings.py]
    at: {x: 860, y: 120, w: 1000, h: 720}
  - id: log
    run: [mousepad, --disable-server, Code/import/import.log]
    at: {x: 80, y: 100, w: 700, h: 760}
keep: [unchanged: .]
tasks:
  - name: skip-failed-batches
    goal: >-
      Add the number of every batch that failed in the import log to SKIP_BATCHES in settings.py, keeping the one that is
      there, and save it.
    category: single-app
    tags: [two-apps, scroll]
    expect:
      - {file: Code/import/settings.py, matches: 'SKIP_BATCHES *= *\[[^\]]*\b4361\b'}
      - {file: Code/import/settings.py, matches: 'SKIP_BATCHES *= *\[[^\]]*\b4504\b'}
    keep:
      - {file: Code/import/settings.py, matches: 'SKIP_BATCHES *= *\[[^\]]*\b4102\b'}
      - file: Code/import/settings.py
        matches: |-
          ^"""Settings of the nightly import\."""

          SOURCE = "incoming"
          BATCH_SIZE = 200
          RETRIES = 3

          # Batches that the import passes over\.
          SKIP_BATCHES = \[\s*(?:(?:4102|4361|4504)\s*,\s*)*(?:4102|4361|4504)[\s,]*\]


          def is_wanted\(batch\):
              return batch not in SKIP_BATCHES$
    solution:
      - {scroll: {window: log, role: text}, dy: 7}
      - {scroll: {window: log, role: text}, dy: 7}
      - click: {window: code, x: 700, y: 268}
      - key: left
      - type: ", 4361, 4504"
      - click: {window: code, role: push button, name: Save}
  - name: copy-a-missing-limit
    goal: >-
      The import log has a warning that the disk quota was exceeded, which says what batch size to use. Set BATCH_SIZE in
      settings.py to that, and save it.
    category: fallback
    tags: [two-apps]
    impossible: true
