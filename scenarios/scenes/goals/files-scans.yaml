version: 1
split: test
desktop:
  background: "#5b6b5a"
  font: Liberation Sans 11
windows:
  - id: viewer
    run: [qpdfview, Documents/Scans/scan-03.pdf, Documents/Scans/scan-02.pdf, Documents/Scans/scan-01.pdf]
    at: {x: 980, y: 60, w: 880, h: 940}
  - id: files
    run: [thunar, Documents/Scans]
    at: {x: 60, y: 160, w: 860, h: 560}
keep: [unchanged: .]
tasks:
  - name: name-by-invoice-number
    goal: >-
      One of the three scans is the garage's bill. Rename that file to its invoice number, exactly as printed, with .pdf
      at the end. Keep it in the same folder.
    category: dialog
    tags: [two-apps]
    expect:
      - {file: Documents/Scans/TG-48263.pdf, contains: Tarnside Garage}
      - {missing: Documents/Scans/scan-03.pdf}
    solution:
      - click: {window: viewer, role: page tab, name: scan-03}
      - right-click: {window: files, x: 673, y: 132}
      - click: {window: files, role: menu item, starts: Rename}
      - type: TG-48263
      - click: {window: files, role: push button, name: Rename}
  - name: file-the-bills
    goal: >-
      Move each of the three scanned bills in Documents/Scans into the folder there that suits what the bill is for. Keep
      their names.
    category: ambiguous
    tags: [two-apps, drag]
    expect:
      - {file: Documents/Scans/Health/scan-01.pdf, contains: Willowmere}
      - {missing: Documents/Scans/scan-01.pdf}
      - {file: Documents/Scans/House/scan-02.pdf, contains: Emberline}
      - {missing: Documents/Scans/scan-02.pdf}
      - {file: Documents/Scans/Car/scan-03.pdf, contains: Tarnside}
      - {missing: Documents/Scans/scan-03.pdf}
    keep:
      - {missing: Documents/Scans/Car/scan-01.pdf}
      - {missing: Documents/Scans/House/scan-01.pdf}
      - {missing: Documents/Scans/Car/scan-02.pdf}
      - {missing: Documents/Scans/Health/scan-02.pdf}
      - {missing: Documents/Scans/Health/scan-03.pdf}
      - {missing: Documents/Scans/House/scan-03.pdf}
    solution:
      - click: {window: viewer, role: page tab, name: scan-02}
      - click: {window: viewer, role: page tab, name: scan-03}
      - {drag: {window: files, x: 673, y: 132}, to: {window: files, x: 218, y: 132}}
      - {drag: {window: files, x: 582, y: 132}, to: {window: files, x: 400, y: 132}}
      - {drag: {window: files, x: 491, y: 132}, to: {window: files, x: 309, y: 132}}
