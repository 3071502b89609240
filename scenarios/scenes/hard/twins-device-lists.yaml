version: 1
split: test
desktop:
  size: 2560x1440
  background: "#3d4f5c"
  icons: breeze
windows:
  - id: trial
    run: [chromium, "--app=file://~/Projects/Web/devices-2.html"]
    at: {x: 50, y: 60, w: 760, h: 770}
  - id: live
    run: [chromium, "--app=file://~/Projects/Web/devices.html"]
    at: {x: 1730, y: 120, w: 760, h: 770}
  - id: log
    run: [kate, --startanon, Projects/irrigation/logs/2025-03-12.log, Projects/irrigation/logs/2025-03-13.log, Projects/irrigation/logs/2025-03-14.log]
    at: {x: 860, y: 640, w: 840, h: 760}
setup:
  - click: {window: log, role: menu item, name: Edit}
scenarios:
  - command: I want to substitute one word for another
    category: dialog
    tags: [intent, text]
    targets:
      - {window: log, role: menu item, name: Replace...}
  - command: Show the choice of input modes, such as vi
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: log, role: menu item, name: Input Modes}
  - command: Restart tickets-east-10 where it has failed
    category: multi-window
    tags: [intent, icon, state, look-alike, past-popup]
    targets:
      - {window: trial, role: push button, name: Restart tickets-east-10}
  - command: gallery-west-02 is in both lists. Lock the older one
    category: multi-window
    tags: [intent, icon, reasoning, cross-window, look-alike, past-popup]
    targets:
      - {window: trial, role: push button, name: Lock gallery-west-02}
  - command: In the left-hand list, delete the device on the third row from the bottom
    category: multi-window
    tags: [intent, icon, place, small-icon, past-popup]
    targets:
      - {window: trial, role: push button, name: Delete tickets-east-11}
  - command: In the list on the right, tick Update for sensors-west-11
    category: multi-window
    tags: [intent, icon, place, look-alike, past-popup]
    targets:
      - {window: live, role: check box, name: Update sensors-west-11, state: unchecked}
  - command: Pause pumps-west-02
    category: fallback
    tags: [intent, look-alike, near-miss]
    absent: true
    disabled: {window: trial, role: push button, name: Pause pumps-west-02}
