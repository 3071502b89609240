version: 1
split: dev
windows:
  - id: actions
    run: [featherpad, --standalone, Notes/actions.txt]
    at: {x: 1060, y: 200, w: 760, h: 560}
  - id: minutes
    run: [mousepad, --disable-server, Notes/minutes.txt]
    at: {x: 100, y: 100, w: 860, h: 620}
keep: [unchanged: .]
tasks:
  - name: correct-a-name
    goal: The minutes call Anneke "Ann" throughout. Put her name right everywhere in them, change nothing else, and save.
    category: dialog
    tags: [long]
    max-turns: 33
    expect:
      - {file: Notes/minutes.txt, matches: 'Present: Anneke,'}
      - {file: Notes/minutes.txt, matches: 'Anneke will book'}
      - {file: Notes/minutes.txt, matches: 'Anneke has the key'}
      - {file: Notes/minutes.txt, matches: 'taken by Anneke$'}
    keep:
      - file: Notes/minutes.txt
        matches: |-
          ^Allotment society: spring meeting
          Present: Ann(?:eke)?, Bram, Odile and Tobias

          1\. Annual show\. Ann(?:eke)? will book the hall by 14 May\.
          2\. Planning\. Bram offered to order compost by 3 April, but he is
             away then, so Odile will order it instead, by 9 April\.
          3\. Water\. Tobias will mend the tap by 22 April\. Ann(?:eke)? has the key\.
          4\. Announcements\. Bram will paint the banner by 6 June\.

          Minutes taken by Ann(?:eke)?$
    solution:
      - click: {window: minutes, role: menu, name: Search}
      - click: {window: minutes, role: menu item, starts: Find and Replace}
      - type: Ann
      - click: {window: minutes, role: combo box, name: "Replace with:"}
      - type: Anneke
      - click: {window: minutes, role: check box, name: Match whole word}
      - click: {window: minutes, role: check box, starts: Replace all}
      - click: {window: minutes, role: push button, name: Replace All}
      - click: {window: minutes, role: push button, name: Close}
      - click: {window: minutes, role: menu, name: File}
      - click: {window: minutes, role: menu item, name: Save}
  - name: complete-the-actions
    goal: >-
      Three jobs in actions.txt are still blank. Going by the minutes, add who will do each and by when, in the same form as
      the banner line, and save the list.
    category: single-app
    tags: [two-apps]
    expect:
      - {file: Notes/actions.txt, matches: '(?im)^Mend the tap:[ \t]*Tobias\W+(?:by )?(?:0?22(?:th|nd)? Apr(?:il)?|Apr(?:il)? 22(?:th|nd)?)\.?[ \t]*$'}
      - {file: Notes/actions.txt, matches: '(?im)^Book the hall:[ \t]*Ann\W+(?:by )?(?:0?14(?:th|nd)? May|May 14(?:th|nd)?)\.?[ \t]*$'}
      - {file: Notes/actions.txt, matches: '(?im)^Order compost:[ \t]*Odile\W+(?:by )?(?:0?9(?:th|nd)? Apr(?:il)?|Apr(?:il)? 9(?:th|nd)?)\.?[ \t]*$'}
    keep:
      - file: Notes/actions.txt
        matches: |-
          ^Actions from the spring meeting

          Paint the banner: Bram, 6 June
          Mend the tap:.*
          Book the hall:.*
          Order compost:.*\s+Please report back at the summer meeting\.$
    solution:
      - click: {window: actions, x: 500, y: 194}
      - type: " Tobias, 22 April"
      - click: {window: actions, x: 500, y: 211}
      - type: " Ann, 14 May"
      - click: {window: actions, x: 500, y: 228}
      - type: " Odile, 9 April"
      - click: {window: actions, role: push button, name: Save}
