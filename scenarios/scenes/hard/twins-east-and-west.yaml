version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/grants.fods]
    app: libreoffice-calc
    at: {x: 20, y: 2330, w: 2040, h: 1460}
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 620, y: 920, w: 1060, h: 910}
  - id: east
    run: [chromium, "--app=file://~/Projects/Web/bills.html"]
    at: {x: 4410, y: 1970, w: 1060, h: 910}
  - id: note
    run: [pluma, --new-window, Projects/Handover/supplier-calls.txt]
    at: {x: 3270, y: 1830, w: 800, h: 460}
  - id: log
    run: [mousepad, --disable-server, Projects/irrigation/logs/2025-03-12.log]
    at: {x: 4290, y: 970, w: 620, h: 500}
scenarios:
  - command: Flag the bill that my call notes say is wrong
    category: multi-window
    tags: [intent, icon, reasoning, cross-window, look-alike, large]
    targets:
      - {window: east, role: push button, name: Flag BG-73707}
  - command: Archive BG-73711, Larkspindle's one
    category: multi-window
    tags: [intent, icon, look-alike, small-icon, large]
    targets:
      - {window: west, role: push button, name: Archive BG-73711}
  - command: Across both lists, send a reminder for Dapplemire Stone's larger open bill
    category: multi-window
    tags: [intent, text, reasoning, cross-window, look-alike, large]
    targets:
      - {window: west, role: push button, name: Remind BG-73698}
  - command: Tick BG-73706 in the right-hand window
    category: multi-window
    tags: [intent, icon, place, look-alike, large]
    targets:
      - {window: east, role: check box, name: Select BG-73706, state: unchecked}
  - command: Export all from the list in which a cancelled bill is ticked
    category: multi-window
    tags: [quoted, text, state, large]
    targets:
      - {window: east, role: push button, name: Export all}
  - command: Open the Search menu where Larkspindle Hire is marked as agreed
    category: ambiguous
    tags: [quoted, text, by-content, large]
    targets:
      - {window: note, role: menu, name: Search}
  - command: Send a reminder for BG-73709 on the East list
    category: fallback
    tags: [intent, named, look-alike, large, near-miss]
    absent: true
    disabled: {window: east, role: push button, name: Remind BG-73709}
  - command: Make the cell in Calc show money
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: figures, role: push button, name: Currency}
