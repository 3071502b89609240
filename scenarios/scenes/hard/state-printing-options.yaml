version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 3840, y: 0, w: 2160, h: 3840}
    - {x: 0, y: 1200, w: 3840, h: 2160}
  wallpaper: Wallpapers/keys.png
windows:
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 3890, y: 2220, w: 1960, h: 1480}
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 3870, y: 60, w: 2080, h: 1220}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 60, y: 2420, w: 1100, h: 760}
  - id: east
    run: [chromium, "--app=file://~/Projects/Web/bills.html"]
    at: {x: 1550, y: 2230, w: 1240, h: 940}
  - id: rights
    run: [chromium, "--app=file://~/Projects/Web/access.html"]
    at: {x: 80, y: 1430, w: 1150, h: 840}
  - id: code
    run: [geany, --new-instance]
    at: {x: 4720, y: 1300, w: 1200, h: 900}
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
      - window: notes
        box: {x: 66, y: 2757, w: 198, h: 23}
        expect: [{opens: Meeting 2025-02-23 - Brindlewick}]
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
  - command: Change the space between lines in Writer
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: paper, role: push button, name: Line Spacing}
