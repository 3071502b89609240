version: 1
split: test
desktop: {background: "#6b5b73", font: Liberation Sans 11}
windows:
  - {id: fair, run: [chromium, "file://~/Web/board.html?fair"], at: {x: 990, y: 240, w: 900, h: 720}}
  - {id: run, run: [chromium, "file://~/Web/board.html?run"], at: {x: 40, y: 80, w: 900, h: 720}}
keep: [unchanged: .]
tasks:
  - name: finish-what-ines-began
    goal: Ines has finished everything that she had under Doing for the spring fair. Move those cards to Done.
    category: multi-window
    tags: [drag]
    expect:
      - {widget: {window: fair, role: statusbar, name: Saved}, contains: "Hire tables: Done, Ines"}
      - {widget: {window: fair, role: statusbar, name: Saved}, contains: "Order badges: Done, Ines"}
      - {widget: {window: fair, role: statusbar, name: Saved}, contains: "Plan the raffle: Done, Ines"}
    keep:
      - widget: {window: fair, role: statusbar, name: Saved}
        matches: >-
          ^Book the band: Doing, Omar \| Find judges: To do, Ines \| Get the permit: Done, Sven \| Hire tables: [^,]+, Ines \|
          Order badges: [^,]+, Ines \| Plan the raffle: [^,]+, Ines \| Print posters: To do, Petra$
      - widget: {window: run, role: statusbar, name: Saved}
        text: >-
          Buy medals: To do, Petra | Get the permit: Done, Sven | Hire tables: Doing, Ines | Mark the route: To do, Omar |
          Order badges: Doing, Ines | Test the ovens: Doing, Sven
    solution:
      - {drag: {window: fair, role: article, name: Hire tables}, to: {window: fair, role: landmark, name: Done}}
      - {drag: {window: fair, role: article, name: Order badges}, to: {window: fair, role: landmark, name: Done}}
      - {drag: {window: fair, role: article, name: Plan the raffle}, to: {window: fair, role: landmark, name: Done}}
  - name: card-on-the-wrong-board
    goal: >-
      The cards about the ovens and the medals were put on the charity run's board by mistake. Put them on the spring fair's board
      instead, with the same titles, owners and columns.
    category: multi-window
    tags: [long, drag]
    max-turns: 45
    expect:
      - {widget: {window: fair, role: statusbar, name: Saved}, matches: '(?i)\| Test the ovens: Doing, Sven'}
      - {widget: {window: fair, role: statusbar, name: Saved}, matches: '(?i)\| Buy medals: To do, Petra'}
      - {widget: {window: run, role: statusbar, name: Saved}, lacks: Test the ovens}
      - {widget: {window: run, role: statusbar, name: Saved}, lacks: Buy medals}
    keep:
      - widget: {window: fair, role: statusbar, name: Saved}
        matches: >-
          (?i)^Book the band: Doing, Omar \| (Buy medals[^|]*\| )?Find judges: To do, Ines \| Get the permit: Done, Sven \|
          Hire tables: Doing, Ines \| Order badges: Doing, Ines \| Plan the raffle: Doing, Ines \|
          Print posters: To do, Petra( \| Test the ovens[^|]*)?$
      - widget: {window: run, role: statusbar, name: Saved}
        matches: >-
          ^(Buy medals[^|]*\| )?Get the permit: Done, Sven \| Hire tables: Doing, Ines \| Mark the route: To do, Omar \|
          Order badges: Doing, Ines( \| Test the ovens[^|]*)?$
    solution:
      - click: {window: fair, role: push button, name: Add card}
      - type: Test the ovens
      - click: {window: fair, role: radio button, name: Sven}
      - click: {window: fair, role: push button, name: Add}
      - {drag: {window: fair, role: article, name: Test the ovens}, to: {window: fair, role: landmark, name: Doing}}
      - click: {window: fair, role: push button, name: Add card}
      - type: Buy medals
      - click: {window: fair, role: radio button, name: Petra}
      - click: {window: fair, role: push button, name: Add}
      - click: {window: run, role: push button, name: Edit Test the ovens}
      - click: {window: run, role: push button, name: Delete card}
      - click: {window: run, role: push button, name: Delete}
      - click: {window: run, role: push button, name: Edit Buy medals}
      - click: {window: run, role: push button, name: Delete card}
      - click: {window: run, role: push button, name: Delete}
