version: 1
split: test
desktop:
  theme: dark
  background: "#14231e"
  font: DejaVu Sans 10
  frames: Onyx
windows:
  - id: shell
    run: [qterminal, -e, bash]
    at: {x: 1150, y: 560, w: 720, h: 460}
  - id: browser
    run: [chromium, "file://~/Web/podcasts.html"]
    at: {x: 1150, y: 30, w: 740, h: 500}
  - id: code
    run: [geany, --new-instance, Code/primes.c]
    at: {x: 40, y: 60, w: 1080, h: 880}
setup:
  - focus: shell
  - type: grep -n prime Code/primes.c
  - key: enter
  - focus: code
  - key: ctrl+h
scenarios:
  - command: Use regular expressions
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: code, role: check box, name: Use regular expressions}
  - command: Make it Case sensitive
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: code, role: check box, name: Case sensitive}
  - command: Tick Search backwards in the Replace dialog
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: code, role: check box, name: Search backwards}
  - command: Click Replace & Find
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: code, role: push button, name: Replace & Find}
  - command: Open the Charts in the podcast player
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: browser, role: link, name: Charts}
  - command: Sum the selected cells
    category: fallback
    tags: [intent]
    absent: true
