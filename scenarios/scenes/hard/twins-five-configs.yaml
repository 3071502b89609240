version: 1
split: test
desktop:
  size: 2560x1440
  background: "#55606e"
  icons: breeze
windows:
  - id: one
    run: [pluma, --new-window, Projects/irrigation/config/production.ini]
    at: {x: 20, y: 300, w: 600, h: 860}
  - id: two
    run: [pluma, --new-window, Projects/irrigation/config/staging-2.ini]
    at: {x: 1940, y: 420, w: 600, h: 860}
  - id: three
    run: [kate, --startanon, Projects/irrigation/config/staging.ini]
    at: {x: 660, y: 10, w: 600, h: 700}
  - id: four
    run: [kate, --startanon, Projects/irrigation/config/production-2.ini]
    at: {x: 1300, y: 20, w: 600, h: 700}
  - id: five
    run: [kate, --startanon, Projects/irrigation/config/local.ini]
    at: {x: 900, y: 730, w: 760, h: 700}
scenarios:
  - command: Open the Tools menu of the file that has debugging on for the sensors
    category: ambiguous
    tags: [quoted, text, by-content, look-alike]
    targets:
      - {window: two, role: menu, name: Tools}
  - command: Use Save As on the file whose pumps time out after 120
    category: multi-window
    tags: [quoted, text, look-alike]
    targets:
      - {window: five, role: push button, name: Save As}
  - command: Pull down the View menu where tickets has 8 workers and sensors has 7
    category: ambiguous
    tags: [quoted, text, by-content, look-alike, reasoning]
    targets:
      - {window: four, role: menu item, name: View}
  - command: Change the encoding in the left one of the two upper Kate windows
    category: multi-window
    tags: [intent, text, named, place, look-alike]
    targets:
      - {window: three, role: button menu, name: UTF-8}
  - command: Print the Pluma file that gives the members more workers
    category: multi-window
    tags: [intent, icon, named, look-alike, reasoning]
    targets:
      - {window: one, role: push button, name: Print}
  - command: Open the Edit menu of the file that has debugging on for the gallery
    category: fallback
    tags: [intent, look-alike, near-miss]
    absent: true
  - command: Start a new document
    category: ambiguous
    tags: [quoted, text, by-focus]
    targets:
      - {window: five, role: push button, name: New}
