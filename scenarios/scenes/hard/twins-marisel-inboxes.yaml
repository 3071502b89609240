version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: first
    run: [chromium, "--app=file://~/Projects/Web/mail.html"]
    at: {x: 2500, y: 200, w: 880, h: 790}
  - id: second
    run: [chromium, "--app=file://~/Projects/Web/mail-2.html"]
    at: {x: 1300, y: 900, w: 880, h: 790}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 250, y: 300, w: 800, h: 560}
  - id: terms
    run: [pluma, --new-window, Projects/Compare/terms-a.txt]
    at: {x: 2700, y: 1200, w: 800, h: 780}
setup:
  - key: ctrl+h
scenarios:
  - command: Flag Junia Thistledawn's email about BG-73191
    category: multi-window
    tags: [intent, icon, look-alike, small-icon, large, past-popup]
    targets:
      - {window: second, role: push button, name: Flag message 11}
  - command: Archive the larger of the wedding emails from Edrin Thistledawn, whichever inbox it is in
    category: multi-window
    tags: [intent, icon, reasoning, look-alike, large, past-popup]
    targets:
      - {window: first, role: push button, name: Archive message 17}
  - command: Mark the ticked email as read, the one that is still unread
    category: multi-window
    tags: [intent, text, state, large, past-popup]
    targets:
      - {window: first, role: push button, name: Mark read}
  - command: Show the notes of the meeting on 23 January
    category: single-app
    tags: [intent, text, look-alike, large, past-popup]
    targets:
      - window: notes
        box: {x: 256, y: 568, w: 198, h: 23}
        expect: [{opens: Meeting 2025-01-23 - Brindlewick}]
  - command: Let me search with a pattern instead of plain text
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: terms, role: check box, name: Match regular expression}
  - command: The search should respect upper and lower case
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: terms, role: check box, name: Match case}
  - command: Open Wrenna Thistledown's frost warning
    category: fallback
    tags: [intent, look-alike, large, near-miss]
    absent: true
