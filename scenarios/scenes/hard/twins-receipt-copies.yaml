version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 1200, w: 3840, h: 2160}
    - {x: 3840, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 20, y: 1270, w: 1660, h: 1300}
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 3860, y: 2310, w: 1960, h: 1480}
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 1740, y: 2250, w: 775, h: 920}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 4500, y: 1020, w: 800, h: 1180}
  - id: note
    run: [pluma, --new-window, Projects/Handover/audit-sample.txt]
    at: {x: 2340, y: 2430, w: 640, h: 800}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 4735, y: 980, w: 900, h: 1300}
setup:
  - focus: note
  - focus: receipts
  - focus: backup
  - focus: notes
  - focus: receipts
  - focus: note
scenarios:
  - command: Select the file that the audit has yet to check
    category: single-app
    tags: [intent, text, reasoning, cross-window, look-alike, partly-covered, large]
    targets:
      - window: receipts
        box: {x: 2004, y: 2940, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: tickets-2025-01-final2.txt}}]
  - command: In the folder, select the signed refund that is missing from the archive
    category: single-app
    tags: [intent, text, reasoning, cross-window, look-alike, partly-covered, large]
    targets:
      - window: receipts
        box: {x: 2004, y: 2583, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: refund-2025-03-signed.txt}}]
  - command: Click ticket-2025-03-copy.txt
    category: ambiguous
    tags: [quoted, text, any-of, look-alike, partly-covered, large]
    targets:
      - window: receipts
        box: {x: 2004, y: 2814, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: ticket-2025-03-copy.txt}}]
      - window: backup
        box: {x: 4502, y: 1839, w: 233, h: 34}
        expect: [{widget: {window: backup, role: statusbar}, contains: "661 bytes"}]
  - command: In Dolphin, select the smallest of the refund files
    category: single-app
    tags: [intent, text, named, reasoning, large]
    targets:
      - window: receipts
        box: {x: 2004, y: 2373, w: 509, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: refund-2025-01-final2.txt}}]
  - command: Open the notes of the first meeting in March
    category: single-app
    tags: [intent, text, reasoning, look-alike, large]
    targets:
      - window: notes
        box: {x: 4741, y: 1340, w: 198, h: 23}
        expect: [{opens: Meeting 2025-03-03 - Brindlewick}]
  - command: Open the Edit menu
    category: ambiguous
    tags: [quoted, text, by-focus, large]
    targets:
      - {window: note, role: menu, name: Edit}
  - command: Select tickets-2025-02-final.txt
    category: fallback
    tags: [quoted, look-alike, near-miss, large]
    absent: true
  - command: In Draw, take the connector tool
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: diagram, role: push button, name: Connectors}
