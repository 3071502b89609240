version: 1
split: test
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 2160, w: 3840, h: 2160}
    - {x: 0, y: 0, w: 3840, h: 2160}
  wallpaper: Wallpapers/leaves.png
windows:
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 2140, y: 490, w: 1660, h: 1480}
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 1900, y: 2240, w: 1920, h: 1300}
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 60, y: 1010, w: 1900, h: 1060}
  - id: rights
    run: [chromium, "--app=file://~/Projects/Web/access.html"]
    at: {x: 910, y: 100, w: 1150, h: 840}
  - id: weekends
    run: [chromium, "--app=file://~/Projects/Web/zone-switches-2.html"]
    at: {x: 2850, y: 3590, w: 900, h: 620}
  - id: sheet
    run: [soffice, --nologo, Projects/Sheets/bills.fods]
    app: libreoffice-calc
    at: {x: 130, y: 2400, w: 1700, h: 1150}
setup:
  - key: "ctrl+h"
  - click: {window: sheet, role: check box, name: Entire cells}
  - click: {window: sheet, role: check box, name: All sheets}
scenarios:
  - command: Search only the sheet that I am on
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: sheet, role: check box, name: All sheets, state: checked}
  - command: Let the search match part of a cell's text too
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: sheet, role: check box, name: Entire cells, state: checked}
  - command: Make capitals count in the search
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: sheet, role: check box, name: Match case, state: unchecked}
  - command: Someone can edit but not view. Give them the missing right to view
    category: single-app
    tags: [intent, icon, large, state, reasoning, past-popup]
    targets:
      - {window: rights, role: check box, name: "View: Renna Fogglestone", state: unchecked}
  - command: Let the one person in Tickets who cannot edit do so
    category: single-app
    tags: [intent, icon, large, state, reasoning, past-popup]
    targets:
      - {window: rights, role: check box, name: "Edit: Pell Thistledawn", state: unchecked}
  - command: In the Entrance group, turn off the topmost switch that is on
    category: single-app
    tags: [intent, text, large, state, past-popup]
    targets:
      - {window: weekends, role: check box, name: "Entrance: North gate", state: checked}
  - command: Turn on Night lock in the Orangery
    category: fallback
    tags: [quoted, large, state, near-miss, past-popup]
    absent: true
    disabled: {window: weekends, role: check box, name: "Orangery: Night lock"}
