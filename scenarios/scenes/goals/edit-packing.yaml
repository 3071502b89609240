version: 1
split: test
desktop:
  background: "#7a9e8e"
  font: Liberation Sans 11
  frames: Clearlooks-Olive
windows:
  - id: hills
    run: [mousepad, --disable-server, Notes/packing-3.txt]
    at: {x: 1290, y: 140, w: 560, h: 620}
  - id: coast
    run: [mousepad, --disable-server, Notes/packing-1.txt]
    at: {x: 60, y: 90, w: 560, h: 560}
  - id: city
    run: [mousepad, --disable-server, Notes/packing-2.txt]
    at: {x: 675, y: 320, w: 560, h: 560}
keep: [unchanged: .]
tasks:
  - name: move-two-items
    goal: >-
      I put two things on the wrong packing lists. Move the head torch from the coast list to the end of the hills list, and
      the umbrella from the city list to the end of the coast list. Save all three.
    category: multi-window
    tags: [long]
    max-turns: 33
    expect:
      - {file: Notes/packing-1.txt, lacks: torch}
      - {file: Notes/packing-3.txt, matches: '(?i)flask[ \t]*\n\s*head torch$'}
      - {file: Notes/packing-2.txt, lacks: umbrella}
      - {file: Notes/packing-1.txt, matches: '(?i)beach ball[ \t]*\n\s*umbrella$'}
    keep:
      - file: Notes/packing-1.txt
        matches: |-
          ^Packing for the coast

          towel
          sun cream
          sandals
          \s*(?:head torch\s+)?beach ball(?i:\s+umbrella)?$
      - file: Notes/packing-2.txt
        matches: |-
          ^Packing for the city

          smart shoes
          \s*(?:umbrella\s+)?rail card
          head torch
          guide book$
      - file: Notes/packing-3.txt
        matches: |-
          ^Packing for the hills

          Walking
          boots
          map and compass

          Camping
          tent
          sleeping bag
          gas stove
          tent pegs

          Food
          oat bars
          flask(?i:\s+head torch)?$
    solution:
      - click: {window: city, role: text}
      - key: ctrl+home down down down shift+down ctrl+x
      - key: ctrl+s
      - click: {window: coast, role: text}
      - key: ctrl+v
      - key: ctrl+home down down down down down shift+down ctrl+x
      - key: ctrl+s
      - click: {window: hills, role: text}
      - key: ctrl+v
      - click: {window: hills, role: menu, name: File}
      - click: {window: hills, role: menu item, name: Save}
  - name: drop-a-section
    goal: >-
      We are staying at an inn on the trip to the hills. Delete that list's whole Camping section, heading included, and save
      it.
    category: multi-window
    tags: [drag]
    expect:
      - {file: Notes/packing-3.txt, matches: 'compass\s+Food'}
    keep:
      - {file: Notes/packing-3.txt, matches: '^Packing for the hills\s+Walking\nboots\nmap and compass\s'}
      - {file: Notes/packing-3.txt, matches: '\nFood\noat bars\nflask$'}
    solution:
      - {drag: {window: hills, role: text, x: 300, y: 100}, to: {window: hills, role: text, x: 300, y: 190}}
      - key: delete
      - click: {window: hills, role: menu, name: File}
      - click: {window: hills, role: menu item, name: Save}
