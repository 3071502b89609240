version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 2100, y: 1060, w: 1640, h: 1040}
  - id: shifts
    run: [soffice, --nologo, Projects/Sheets/shifts.fods]
    app: libreoffice-calc
    at: {x: 120, y: 90, w: 1340, h: 780}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 2200, y: 50, w: 1400, h: 940}
  - id: plants
    run: [soffice, --nologo, Projects/Sheets/plants.fods]
    app: libreoffice-calc
    at: {x: 420, y: 1000, w: 1340, h: 1080}
scenarios:
  - command: Use the slide layout with four equal boxes under the title
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: slides, role: list item, name: "Title, 4 Content"}
  - command: Add a video to the slide
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: slides, role: push button, name: Media}
  - command: In the plant spreadsheet, select the code of the plant that is missing from the right side of the comparison
    category: multi-window
    tags: [intent, text, named, large, reasoning, cross-window]
    targets:
      - {window: plants, cell: A12}
  - command: Format the current cell as a date in the lower spreadsheet
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: plants, role: push button, name: Date}
  - command: In the upper spreadsheet, select the name of the only person who has three days off
    category: multi-window
    tags: [intent, text, large, place, reasoning]
    targets:
      - {window: shifts, cell: A4}
  - command: Check the spelling in the window that shows who works late
    category: ambiguous
    tags: [intent, icon, large, small-icon, by-content]
    targets:
      - {window: shifts, role: push button, name: Spelling}
  - command: Crop the picture on the slide
    category: fallback
    tags: [intent, large, near-miss]
    absent: true
    disabled: {window: slides, role: push button, name: Crop}
