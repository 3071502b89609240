version: 1
split: dev
desktop: {background: "#5c6f8a", font: Liberation Sans 10}
windows:
  - {id: qalculate, run: [qalculate-gtk], at: {x: 960, y: 20, w: 900, h: 580}}
  - {id: speedcrunch, run: [speedcrunch], at: {x: 1060, y: 640, w: 700, h: 400}}
  - {id: ride, run: [mousepad, --disable-server, Sheets/ride.txt], at: {x: 200, y: 580, w: 640, h: 420}}
  - {id: dinner, run: [mousepad, --disable-server, Sheets/dinner.txt], at: {x: 80, y: 80, w: 640, h: 420}}
keep: [unchanged: .]
tasks:
  - name: split-the-bill
    goal: >-
      Add a 15% tip to the dinner bill and split it evenly among seven people. Write just the amount after "Each pays:" in the note,
      and save it.
    category: ambiguous
    tags: [two-apps, any-of]
    expect:
      - {file: Sheets/dinner.txt, matches: 'Each pays:\s*[£$€]?36[.,]80?\.?$'}
    keep:
      - file: Sheets/dinner.txt
        matches: '^Dinner at the Copper Kettle\s+Starters +31\.40\s+Mains +118\.65\s+Desserts +27\.80\s+Drinks +46\.15\s+Each pays:'
    solution:
      - click: {window: speedcrunch, role: text, nth: 2}
      - type: "(31.40+118.65+27.80+46.15)*1.15/7\n"
      - click: {window: dinner, role: text}
      - key: ctrl+end left
      - type: " 36.80"
      - key: ctrl+s
  - name: miles-to-kilometres
    goal: >-
      How long is the whole coast ride in kilometres? Write just the number, rounded to a whole one, after "Total in km:" in the note,
      and save it.
    category: ambiguous
    tags: [two-apps, any-of]
    expect:
      - {file: Sheets/ride.txt, matches: '(?i)Total in km:\s*218( ?km)?\.?$'}
    keep:
      - {file: Sheets/ride.txt, matches: '^Coast ride\s+Day 1 +38\.5 miles\s+Day 2 +52\.3 miles\s+Day 3 +44\.9 miles\s+Total in km:'}
    solution:
      - click: {window: qalculate, role: text}
      - type: "(38.5+52.3+44.9) mi to km\n"
      - click: {window: ride, role: text}
      - key: ctrl+end left
      - type: " 218"
      - key: ctrl+s
