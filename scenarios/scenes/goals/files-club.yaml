version: 1
split: test
desktop:
  theme: dark
  background: "#23282e"
  frames: Onyx
windows:
  - id: shell
    run: [qterminal, -e, bash]
    at: {x: 900, y: 700, w: 900, h: 320}
  - id: files
    run: [thunar, Documents/Club]
    at: {x: 900, y: 80, w: 900, h: 560}
  - id: minutes
    run: [mousepad, --disable-server, Documents/minutes.txt]
    at: {x: 80, y: 120, w: 740, h: 640}
keep: [unchanged: .]
tasks:
  - name: follow-the-minutes
    goal: The last item of the club's minutes says how to tidy the Club folder. Please do what it says.
    category: ambiguous
    tags: [long, two-apps, scroll, drag]
    max-turns: 39
    expect:
      - {file: Documents/Club/watering.txt, contains: Watering rota}
      - {missing: Documents/Club/rota-draft.txt}
      - {file: Documents/Club/Old/fees-2023.csv, contains: fee 2023}
      - {missing: Documents/Club/fees-2023.csv}
      - {missing: Documents/Club/raffle.txt}
    keep:
      - {missing: Documents/Club/Old/raffle.txt}
      - {missing: Documents/Club/Old/fees-2024.csv}
    solution:
      - {scroll: {window: minutes, role: text}, dy: 15}
      - right-click: {window: files, x: 761, y: 129}
      - click: {window: files, role: menu item, starts: Rename}
      - type: watering
      - click: {window: files, role: push button, name: Rename}
      - right-click: {window: files, x: 654, y: 129}
      - click: {window: files, role: menu item, starts: Delete}
      - click: {window: files, role: push button, name: Delete}
      - click: {window: files, role: menu, name: File}
      - click: {window: files, role: menu item, starts: Create Folder}
      - type: Old
      - click: {window: files, role: push button, name: Create}
      - {drag: {window: files, x: 333, y: 129}, to: {window: files, x: 226, y: 129}}
