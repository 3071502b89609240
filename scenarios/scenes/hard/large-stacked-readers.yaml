version: 1
split: test
desktop:
  size: 2560x2880
  monitors:
    - {x: 0, y: 0, w: 2560, h: 1440}
    - {x: 0, y: 1440, w: 2560, h: 1440}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: top
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 100, y: 120, w: 1280, h: 960}
  - id: bottom
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 1180, y: 1800, w: 1280, h: 960}
  - id: east
    run: [chromium, "--app=file://~/Projects/Web/bills.html"]
    at: {x: 1440, y: 400, w: 1060, h: 880}
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 60, y: 1560, w: 1060, h: 880}
scenarios:
  - command: Show the bookmarks panel of the PDF on the bottom monitor
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: bottom, role: page tab, description: Bookmarks}
  - command: Hide the side panel of the PDF on the top monitor
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: top, role: check box, name: Show Sidebar}
  - command: On the top monitor, flag the bill whose number is that of the smallest open bill shown on the bottom monitor
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning, cross-window]
    targets:
      - {window: east, role: push button, name: Flag BG-73707}
  - command: On the bottom monitor, edit whichever open bill on this page is due first
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning]
    targets:
      - {window: west, role: push button, name: Edit BG-73715}
  - command: Download the bill for 3,629.20
    category: multi-window
    tags: [intent, icon, named, large, small-icon, look-alike]
    targets:
      - {window: east, role: push button, name: Download BG-73706}
  - command: Go to the second page of the list that has BG-73749
    category: multi-window
    tags: [intent, text, large, look-alike]
    targets:
      - {window: west, role: push button, name: Page 2}
  - command: Press Merge on the bottom monitor
    category: fallback
    tags: [quoted, large, place, near-miss]
    absent: true
    disabled: {window: west, role: push button, name: Merge}
