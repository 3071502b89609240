version: 1
split: dev
desktop: {theme: dark, background: "#22302b", frames: Onyx}
windows:
  - {id: board, run: [chromium, "file://~/Web/board.html?site"], at: {x: 760, y: 90, w: 1100, h: 800}}
  - {id: notes, run: [mousepad, --disable-server, Web/website-meeting.txt], at: {x: 60, y: 260, w: 640, h: 480}}
keep: [unchanged: .]
tasks:
  - name: update-the-board
    goal: Bring the website board up to date with the notes from the meeting. Give any new card the exact title from the notes.
    category: single-app
    tags: [long, two-apps, drag]
    expect:
      - {widget: {window: board, role: statusbar, name: Saved}, contains: "Choose fonts: Done, Petra"}
      - {widget: {window: board, role: statusbar, name: Saved}, contains: "Write the FAQ: Doing, Omar"}
      - {widget: {window: board, role: statusbar, name: Saved}, contains: "Draw the logo: To do, Petra"}
      - {widget: {window: board, role: statusbar, name: Saved}, contains: "Check links: To do, Ines"}
      - {widget: {window: board, role: statusbar, name: Saved}, matches: '(?i)\| Update prices: To do, Omar'}
    keep:
      - widget: {window: board, role: statusbar, name: Saved}
        matches: >-
          (?i)^Check links: To do, \w+ \| Choose fonts: [^,]+, Petra \| Draw the logo: [^,]+, Petra \| Fix the search: Doing, Sven \|
          Move the blog: Doing, Omar \| Take photos: To do, Ines \| (Update prices[^|]*\| )?Write the FAQ: [^,]+, Omar$
    solution:
      - {drag: {window: board, role: article, name: Choose fonts}, to: {window: board, role: landmark, name: Done}}
      - {drag: {window: board, role: article, name: Write the FAQ}, to: {window: board, role: landmark, name: Doing}}
      - {drag: {window: board, role: article, name: Draw the logo}, to: {window: board, role: landmark, name: To do}}
      - click: {window: board, role: push button, name: Edit Check links}
      - click: {window: board, role: radio button, name: Ines}
      - click: {window: board, role: push button, name: Save}
      - click: {window: board, role: push button, name: Add card}
      - type: Update prices
      - click: {window: board, role: radio button, name: Omar}
      - click: {window: board, role: push button, name: Add}
