version: 1
split: test
desktop:
  size: 2560x1440
  background: "#47566a"
windows:
  - id: rights
    run: [chromium, "--app=file://~/Projects/Web/access.html"]
    at: {x: 1380, y: 30, w: 1150, h: 840}
  - id: compare
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 1200, y: 900, w: 1300, h: 510}
  - id: code
    run: [geany, --new-instance]
    at: {x: 40, y: 200, w: 1100, h: 880}
setup:
  - key: "ctrl+alt+p"
  - click: {window: code, role: page tab, name: Files}
  - click: {window: code, role: check box, name: Replace tabs with space}
scenarios:
  - command: Among the options for saving files, untick the lower of the two that are on
    category: dialog
    tags: [intent, text, state]
    targets:
      - {window: code, role: check box, name: Replace tabs with space, state: checked}
  - command: Don't add a line break after the last line when I save
    category: dialog
    tags: [intent, text, state]
    targets:
      - {window: code, role: check box, name: Ensure new line at file end, state: checked}
  - command: Demote the only admin
    category: single-app
    tags: [intent, icon, state, past-popup]
    targets:
      - {window: rights, role: check box, name: "Admin: Wrenna Thistledown", state: checked}
  - command: Of those who may delete, take that right from the one who may not edit
    category: single-app
    tags: [intent, icon, state, reasoning, past-popup]
    targets:
      - {window: rights, role: check box, name: "Delete: Renna Ambervane", state: checked}
  - command: Jump to the following difference in Meld
    category: single-app
    tags: [intent, icon, small-icon, named, past-popup]
    targets:
      - {window: compare, role: push button, description: Go to the next change}
  - command: Make Pell Thistledown an admin
    category: fallback
    tags: [intent, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: rights, role: check box, name: "Admin: Pell Thistledown"}
  - command: Let Edrin Thistledawn delete things
    category: single-app
    tags: [intent, icon, state, look-alike, past-popup]
    targets:
      - {window: rights, role: check box, name: "Delete: Edrin Thistledawn", state: unchecked}
