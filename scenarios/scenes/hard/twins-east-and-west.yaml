version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 450, y: 250, w: 1060, h: 910}
  - id: east
    run: [chromium, "--app=file://~/Projects/Web/bills.html"]
    at: {x: 2200, y: 700, w: 1060, h: 910}
  - id: note
    run: [pluma, --new-window, Projects/Handover/supplier-calls.txt]
    at: {x: 900, y: 1350, w: 800, h: 460}
  - id: log
    run: [mousepad, --disable-server, Projects/irrigation/logs/2025-03-12.log]
    at: {x: 2500, y: 120, w: 620, h: 500}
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
