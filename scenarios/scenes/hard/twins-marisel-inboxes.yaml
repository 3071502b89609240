version: 1
split: test
desktop:
  size: 8160x3840
  monitors:
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 6000, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 70, y: 960, w: 1960, h: 1440}
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 6030, y: 2330, w: 2040, h: 1400}
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/shifts.fods]
    app: libreoffice-calc
    at: {x: 2910, y: 920, w: 2080, h: 1160}
  - id: plan
    run: [inkscape, Projects/Drawings/garden-east.svg]
    at: {x: 80, y: 2440, w: 2060, h: 1380}
  - id: first
    run: [chromium, "--app=file://~/Projects/Web/mail.html"]
    at: {x: 7150, y: 200, w: 880, h: 790}
  - id: second
    run: [chromium, "--app=file://~/Projects/Web/mail-2.html"]
    at: {x: 3370, y: 2100, w: 880, h: 790}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 680, y: 220, w: 800, h: 560}
  - id: terms
    run: [pluma, --new-window, Projects/Compare/terms-a.txt]
    at: {x: 5050, y: 1650, w: 800, h: 780}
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
        box: {x: 686, y: 488, w: 198, h: 23}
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
  - command: Add a table to the slide
    category: single-app
    tags: [intent, icon, large, small-icon, past-popup]
    targets:
      - {window: slides, role: push button, name: Table}
