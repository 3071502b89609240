version: 1
split: test
desktop:
  size: 2560x1440
  background: "#5c6b57"
  icons: breeze
windows:
  - id: receipts
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Projects/Receipts]
    at: {x: 40, y: 120, w: 775, h: 920}
  - id: backup
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 1300, y: 100, w: 800, h: 1180}
  - id: note
    run: [pluma, --new-window, Projects/Handover/audit-sample.txt]
    at: {x: 640, y: 300, w: 640, h: 800}
  - id: notes
    run: [zim, --standalone, Projects/Notes]
    at: {x: 1535, y: 60, w: 900, h: 1300}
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
    tags: [intent, text, reasoning, cross-window, look-alike, partly-covered]
    targets:
      - window: receipts
        box: {x: 304, y: 810, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: tickets-2025-01-final2.txt}}]
  - command: In the folder, select the signed refund that is missing from the archive
    category: single-app
    tags: [intent, text, reasoning, cross-window, look-alike, partly-covered]
    targets:
      - window: receipts
        box: {x: 304, y: 453, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: refund-2025-03-signed.txt}}]
  - command: Click ticket-2025-03-copy.txt
    category: ambiguous
    tags: [quoted, text, any-of, look-alike, partly-covered]
    targets:
      - window: receipts
        box: {x: 304, y: 684, w: 336, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: ticket-2025-03-copy.txt}}]
      - window: backup
        box: {x: 1302, y: 919, w: 233, h: 34}
        expect: [{widget: {window: backup, role: statusbar}, contains: "661 bytes"}]
  - command: In Dolphin, select the smallest of the refund files
    category: single-app
    tags: [intent, text, named, reasoning]
    targets:
      - window: receipts
        box: {x: 304, y: 243, w: 509, h: 21}
        expect: [{widget: {window: receipts, role: label, starts: refund-2025-01-final2.txt}}]
  - command: Open the notes of the first meeting in March
    category: single-app
    tags: [intent, text, reasoning, look-alike]
    targets:
      - window: notes
        box: {x: 1541, y: 420, w: 198, h: 23}
        expect: [{opens: Meeting 2025-03-03 - Brindlewick}]
  - command: Open the Edit menu
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: note, role: menu, name: Edit}
  - command: Select tickets-2025-02-final.txt
    category: fallback
    tags: [quoted, look-alike, near-miss]
    absent: true
