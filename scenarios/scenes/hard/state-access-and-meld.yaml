version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/clouds.png
windows:
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 2560, y: 1450, w: 1920, h: 1460}
  - id: plan
    run: [inkscape, Projects/Drawings/garden-west.svg]
    at: {x: 50, y: 1360, w: 2080, h: 1480}
  - id: rights
    run: [chromium, "--app=file://~/Projects/Web/access.html"]
    at: {x: 4630, y: 980, w: 1150, h: 840}
  - id: compare
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 550, y: 3200, w: 1300, h: 510}
  - id: code
    run: [geany, --new-instance]
    at: {x: 200, y: 120, w: 1100, h: 880}
setup:
  - key: "ctrl+alt+p"
  - click: {window: code, role: page tab, name: Files}
  - click: {window: code, role: check box, name: Replace tabs with space}
scenarios:
  - command: Among the options for saving files, untick the lower of the two that are on
    category: dialog
    tags: [intent, text, state, large]
    targets:
      - {window: code, role: check box, name: Replace tabs with space, state: checked}
  - command: Don't add a line break after the last line when I save
    category: dialog
    tags: [intent, text, state, large]
    targets:
      - {window: code, role: check box, name: Ensure new line at file end, state: checked}
  - command: Demote the only admin
    category: single-app
    tags: [intent, icon, state, past-popup, large]
    targets:
      - {window: rights, role: check box, name: "Admin: Wrenna Thistledown", state: checked}
  - command: Of those who may delete, take that right from the one who may not edit
    category: single-app
    tags: [intent, icon, state, reasoning, past-popup, large]
    targets:
      - {window: rights, role: check box, name: "Delete: Renna Ambervane", state: checked}
  - command: Jump to the following difference in Meld
    category: single-app
    tags: [intent, icon, small-icon, named, past-popup, large]
    targets:
      - {window: compare, role: push button, description: Go to the next change}
  - command: Make Pell Thistledown an admin
    category: fallback
    tags: [intent, state, look-alike, near-miss, past-popup, large]
    absent: true
    disabled: {window: rights, role: check box, name: "Admin: Pell Thistledown"}
  - command: Let Edrin Thistledawn delete things
    category: single-app
    tags: [intent, icon, state, look-alike, past-popup, large]
    targets:
      - {window: rights, role: check box, name: "Delete: Edrin Thistledawn", state: unchecked}
  - command: Number the paragraphs in Writer
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: paper, role: push button, name: Ordered List}
