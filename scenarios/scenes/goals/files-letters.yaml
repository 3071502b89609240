version: 1
split: dev
desktop:
  background: "#b0794f"
  font: Cantarell 11
  frames: Natura
windows:
  - id: drafts
    run: [thunar, Documents/Letters/Drafts]
    at: {x: 60, y: 50, w: 860, h: 460}
  - id: archive
    run: [thunar, Archive/Letters]
    at: {x: 540, y: 570, w: 860, h: 460}
  - id: sent
    run: [thunar, Documents/Letters/Sent]
    at: {x: 1000, y: 50, w: 860, h: 460}
keep: [unchanged: .]
tasks:
  - name: mark-as-sent
    goal: I have posted my letter to the library. Move it from the drafts to the sent letters.
    category: multi-window
    tags: [drag]
    expect:
      - {file: Documents/Letters/Sent/library.txt, contains: box of atlases}
      - {missing: Documents/Letters/Drafts/library.txt}
    keep:
      - {missing: Documents/Letters/Sent/gym.txt}
      - {missing: Documents/Letters/Sent/vet.txt}
      - {missing: Archive/Letters/library.txt}
    solution:
      - {drag: {window: drafts, x: 295, y: 133}, to: {window: sent, x: 520, y: 340}}
  - name: complete-the-archive
    goal: >-
      Some of my sent letters are not in Archive/Letters yet. Copy those there, without replacing the ones that it
      already has.
    category: multi-window
    tags: [drag]
    expect:
      - {file: Archive/Letters/council.txt, contains: street lamp}
      - {file: Archive/Letters/school.txt, contains: museum trip}
    keep:
      - {missing: Archive/Letters/gym.txt}
      - {missing: Archive/Letters/library.txt}
      - {missing: Archive/Letters/vet.txt}
    solution:
      - click: {window: sent, x: 306, y: 133}
      - {drag: {window: sent, x: 492, y: 133}, to: {window: archive, x: 520, y: 340}, hold: ctrl}   # Ctrl adds it to the selection, and copies
