version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: first
    run: [kate, --startanon, Projects/irrigation/src/valve.c]
    at: {x: 200, y: 150, w: 800, h: 600}
  - id: second
    run: [kate, --startanon, Projects/irrigation/src/valves.c]
    at: {x: 1500, y: 260, w: 800, h: 600}
  - id: third
    run: [pluma, --new-window, Projects/irrigation/src/valve_v2.c]
    at: {x: 2800, y: 150, w: 800, h: 700}
  - id: fourth
    run: [pluma, --new-window, Projects/irrigation/src/valve_store.c]
    at: {x: 2650, y: 1250, w: 800, h: 700}
  - id: trial
    run: [chromium, "--app=file://~/Projects/Web/settings-2.html"]
    at: {x: 250, y: 1300, w: 760, h: 570}
  - id: tabs
    run: [kate, --startanon, Projects/irrigation/src/schedule.c, Projects/irrigation/src/schedules.c, Projects/irrigation/src/schedule_v2.c, Projects/irrigation/src/schedule_store.c, Projects/irrigation/src/greenhouse.c, Projects/irrigation/src/greenhouses.c]
    at: {x: 1150, y: 1200, w: 1400, h: 700}
setup:
  - click: {window: tabs, role: page tab, name: schedule_v2.c}
  - type: " "
  - click: {window: tabs, role: page tab, name: greenhouse.c}
scenarios:
  - command: Open the View menu of the valve source with the longest timeout
    category: ambiguous
    tags: [quoted, text, by-content, reasoning, large]
    targets:
      - {window: third, role: menu, name: View}
  - command: Pull down the Tools menu of the file whose timeout is 41 seconds
    category: ambiguous
    tags: [quoted, text, by-content, look-alike, large]
    targets:
      - {window: second, role: menu item, name: Tools}
  - command: Show the tab that I have edited but not saved
    category: single-app
    tags: [intent, text, state, look-alike, large]
    targets:
      - {window: tabs, role: page tab, name: schedule_v2.c}
  - command: Open find and replace in the lower of the two Pluma windows
    category: multi-window
    tags: [intent, icon, named, place, large]
    targets:
      - {window: fourth, role: push button, name: Replace}
  - command: Untick the side vents for the glasshouse where that is allowed
    category: single-app
    tags: [intent, icon, state, look-alike, large]
    targets:
      - {window: trial, role: check box, name: "East glasshouse: Side vents", state: checked}
      - window: trial
        box: {x: 269, y: 1476, w: 224, h: 19}
        expect: [{widget: {window: trial, role: check box, name: "East glasshouse: Side vents"}, state: focused}]
  - command: Open another file
    category: ambiguous
    tags: [quoted, text, by-focus, large]
    targets:
      - {window: tabs, role: push button, name: Open}
  - command: Switch to the greenhouse_v2.c tab
    category: fallback
    tags: [intent, look-alike, large, near-miss]
    absent: true
