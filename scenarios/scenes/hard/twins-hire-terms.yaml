version: 1
split: test
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 0, w: 3840, h: 2160}
    - {x: 0, y: 2160, w: 3840, h: 2160}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: plan
    run: [inkscape, Projects/Drawings/garden-west.svg]
    at: {x: 70, y: 710, w: 1660, h: 1260}
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 1860, y: 3030, w: 1940, h: 1260}
  - id: first
    run: [pluma, --new-window, Projects/Compare/terms-a.txt]
    at: {x: 1320, y: 10, w: 860, h: 640}
  - id: second
    run: [pluma, --new-window, Projects/Compare/terms-b.txt]
    at: {x: 1750, y: 1440, w: 860, h: 640}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 180, y: 3580, w: 1100, h: 660}
  - id: terms
    run: [meld, Projects/Compare/terms-b.txt, Projects/Compare/terms-a.txt]
    at: {x: 1580, y: 2240, w: 1240, h: 660}
scenarios:
  - command: Print the terms that allow fewer guests
    category: ambiguous
    tags: [intent, icon, by-content, reasoning, look-alike, large]
    targets:
      - {window: second, role: push button, name: Print}
  - command: Start a search in the Pluma window whose vans use the north gate
    category: multi-window
    tags: [intent, icon, named, look-alike, large]
    targets:
      - {window: first, role: push button, name: Find}
  - command: Open the Documents menu of the version that lets events run later
    category: multi-window
    tags: [quoted, text, reasoning, look-alike, large]
    targets:
      - {window: first, role: menu, name: Documents}
  - command: Jump to the next change in the comparison of plant prices
    category: multi-window
    tags: [intent, icon, small-icon, large]
    targets:
      - {window: prices, role: push button, description: Go to the next change}
  - command: Load a different file into the left pane of the right-hand Meld window
    category: multi-window
    tags: [intent, icon, named, place, small-icon, large]
    targets:
      - {window: terms, role: push button, name: Open, nth: 1}
  - command: Open the View menu of the terms that allow cancelling up to 6 weeks ahead
    category: ambiguous
    tags: [quoted, text, by-content, look-alike, large]
    targets:
      - {window: second, role: menu, name: View}
  - command: Save the terms that end events at 22:00
    category: fallback
    tags: [quoted, look-alike, near-miss, large]
    absent: true
    disabled: {window: second, role: push button, name: Save}
  - command: In Inkscape, let me edit the drawing's XML
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: plan, role: push button, name: XML Editor...}
