version: 1
split: test
desktop: {size: 1280x800, background: "#d8dee4", font: Liberation Sans 10}
windows:
  - {id: board, run: [chromium, "file://~/Web/board.html?fair"], at: {x: 10, y: 30, w: 800, h: 700}}
  - {id: jobs, run: [mousepad, --disable-server, Web/house-jobs.txt], at: {x: 830, y: 150, w: 430, h: 420}}
keep: [unchanged: .]
tasks:
  - name: the-band-is-booked
    goal: The band is booked, so put that job under Done
    category: ambiguous
    tags: [by-content, drag]
    expect:
      - {widget: {window: board, role: statusbar, name: Saved}, contains: "Book the band: Done, Omar"}
    keep:
      - widget: {window: board, role: statusbar, name: Saved}
        matches: >-
          ^Book the band: [^,]+, Omar \| Find judges: To do, Ines \| Get the permit: Done, Sven \| Hire tables: Doing, Ines \|
          Order badges: Doing, Ines \| Plan the raffle: Doing, Ines \| Print posters: To do, Petra$
    solution:
      - {drag: {window: board, role: article, name: Book the band}, to: {window: board, role: landmark, name: Done}}
  - name: hand-over-the-posters
    goal: Hand the job about the posters over to Sven
    category: ambiguous
    tags: [by-content]
    expect:
      - {widget: {window: board, role: statusbar, name: Saved}, contains: "Print posters: To do, Sven"}
    keep:
      - widget: {window: board, role: statusbar, name: Saved}
        matches: >-
          ^Book the band: Doing, Omar \| Find judges: To do, Ines \| Get the permit: Done, Sven \| Hire tables: Doing, Ines \|
          Order badges: Doing, Ines \| Plan the raffle: Doing, Ines \| Print posters: To do, \w+$
    solution:
      - click: {window: board, role: push button, name: Edit Print posters}
      - click: {window: board, role: radio button, name: Sven}
      - click: {window: board, role: push button, name: Save}
