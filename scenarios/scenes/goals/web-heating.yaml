version: 1
split: test
desktop: {background: "#4f7d6b", font: Cantarell 11}
windows:
  - {id: cabin, run: [chromium, "file://~/Web/heating.html?cabin"], at: {x: 90, y: 220, w: 800, h: 760}}
  - {id: flat, run: [chromium, "file://~/Web/heating.html?flat"], at: {x: 1000, y: 90, w: 800, h: 760}}
keep: [unchanged: .]
tasks:
  - name: copy-the-settings
    goal: Give the cabin the same room temperatures and timer as the flat, and save them. Leave the hot water as it is.
    category: multi-window
    tags: [long, drag]
    max-turns: 35
    expect:
      - {widget: {window: cabin, role: statusbar, name: Saved}, contains: Living room 21}
      - {widget: {window: cabin, role: statusbar, name: Saved}, contains: Bedroom 17}
      - {widget: {window: cabin, role: statusbar, name: Saved}, contains: "Morning on 06:00"}
      - {widget: {window: cabin, role: statusbar, name: Saved}, contains: "Morning off 09:00"}
      - {widget: {window: cabin, role: statusbar, name: Saved}, contains: "Evening off 22:00"}
    keep:
      - {widget: {window: cabin, role: statusbar, name: Saved}, matches: 'Bathroom 23 .* Evening on 17:00 .* Hot water off$'}
      - widget: {window: flat, role: statusbar, name: Saved}
        text: >-
          Living room 21 | Bedroom 17 | Bathroom 23 |
          Morning on 06:00 | Morning off 09:00 | Evening on 17:00 | Evening off 22:00 | Hot water on
    solution:
      - drag: {window: cabin, role: slider, name: Living room, x: 147, y: 8}
        to: {window: cabin, role: slider, name: Living room, x: 390, y: 8}
      - drag: {window: cabin, role: slider, name: Bedroom, x: 77, y: 8}
        to: {window: cabin, role: slider, name: Bedroom, x: 251, y: 8}
      - click: {window: cabin, role: push button, name: Change times…}
      - click: {window: cabin, role: combo box, name: Morning on}
      - type: "06\n"
      - click: {window: cabin, role: combo box, name: Morning off}
      - type: "09\n"
      - click: {window: cabin, role: combo box, name: Evening off}
      - type: "22\n"
      - click: {window: cabin, role: push button, name: OK}
      - click: {window: cabin, role: push button, name: Save settings}
