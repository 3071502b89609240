version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/keys.png
windows:
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 160, y: 1240, w: 1100, h: 760}
  - id: east
    run: [chromium, "--app=file://~/Projects/Web/bills.html"]
    at: {x: 1500, y: 1100, w: 1240, h: 940}
  - id: rights
    run: [chromium, "--app=file://~/Projects/Web/access.html"]
    at: {x: 200, y: 140, w: 1150, h: 840}
  - id: code
    run: [geany, --new-instance]
    at: {x: 2500, y: 120, w: 1200, h: 900}
setup:
  - click: {window: notes, role: table cell, name: Meeting 2025-01-23}
  - focus: code
  - key: "ctrl+alt+p"
  - click: {window: code, role: page tab, name: Printing}
  - click: {window: code, role: check box, name: Print page numbers}
scenarios:
  - command: One of the three Print options is off. Turn it back on
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: code, role: check box, name: Print page numbers, state: unchecked}
  - command: Leave the heading off the top of each printed sheet
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: code, role: check box, name: Print page header, state: checked}
  - command: Send a reminder for the Grumbleby Timber bill of 3,652.05
    category: fallback
    tags: [intent, large, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: east, role: push button, name: Remind BG-73688}
  - command: In the notebook, go to the meeting held a month after the open one
    category: single-app
    tags: [intent, text, large, state, look-alike, past-popup]
    targets:
      - {window: notes, role: table cell, name: Meeting 2025-02-23}
  - command: Download the ticked bill that was cancelled
    category: single-app
    tags: [intent, icon, large, state, reasoning, small-icon, past-popup]
    targets:
      - {window: east, role: push button, name: Download BG-73670}
  - command: Give commenting to the only person in Research who lacks it
    category: single-app
    tags: [intent, icon, large, state, reasoning, past-popup]
    targets:
      - {window: rights, role: check box, name: "Comment: Pell Thistledown", state: unchecked}
  - command: Stop Wrenna Harrowmead from sharing
    category: fallback
    tags: [intent, large, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: rights, role: check box, name: "Share: Wrenna Harrowmead"}
