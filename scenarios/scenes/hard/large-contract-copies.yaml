version: 1
split: test
desktop:
  size: 3440x1440
  wallpaper: Wallpapers/panels.png
windows:
  - id: left
    run: [soffice, --nologo, Projects/Documents/hire-terms.fodt]
    app: libreoffice-writer
    at: {x: 30, y: 40, w: 1340, h: 900}
  - id: right
    run: [soffice, --nologo, Projects/Documents/hire-terms-2.fodt]
    app: libreoffice-writer
    at: {x: 2070, y: 420, w: 1340, h: 900}
  - id: tours
    run: [chromium, "--app=file://~/Projects/Web/tours.html"]
    at: {x: 400, y: 970, w: 1000, h: 440}
  - id: note
    run: [pluma, --new-window, Projects/Jottings/school-visit.txt]
    at: {x: 1410, y: 120, w: 640, h: 380}
  - id: wiki
    run: [zim, --standalone, Projects/Notes]
    at: {x: 1400, y: 620, w: 650, h: 720}
scenarios:
  - command: Add a footnote to the contract on the right
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: right, role: push button, name: Footnote}
  - command: Reveal the paragraph marks in the left-hand contract
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: left, role: toggle button, name: Formatting Marks}
  - command: Switch to subscript in the contract on the right
    category: multi-window
    tags: [intent, icon, large, small-icon, place]
    targets:
      - {window: right, role: toggle button, name: Subscript}
  - command: Book the tour that the note about the school asks for
    category: single-app
    tags: [intent, text, named, large, reasoning, cross-window]
    targets:
      - {window: tours, role: push button, name: "Book Lake 13:00"}
  - command: Open the notes of February's last meeting
    category: single-app
    tags: [intent, text, named, large, reasoning, look-alike]
    targets:
      - window: wiki
        box: {x: 1406, y: 957, w: 198, h: 23}
        expect: [{opens: Meeting 2025-02-23 - Brindlewick}]
  - command: Strike through what I type next in the window that lists the meetings
    category: ambiguous
    tags: [intent, icon, large, small-icon, by-content]
    targets:
      - {window: wiki, role: toggle button, name: Strike}
  - command: Book the Rope walk at ten
    category: fallback
    tags: [intent, large, look-alike, near-miss]
    absent: true
    disabled: {window: tours, role: push button, name: "Book Rope walk 10:00"}
