version: 1
split: dev
desktop:
  font: Liberation Sans 10
  frames: Clearlooks-Olive
windows:
  - id: shell
    run: [xfce4-terminal, --disable-server, -x, bash]
    at: {x: 1060, y: 300, w: 780, h: 500}
  - id: files
    run: [thunar, Documents/Choir]
    at: {x: 80, y: 140, w: 900, h: 580}
keep: [unchanged: .]
tasks:
  - name: drop-the-prefix
    goal: >-
      Every file in the Choir folder has a name that starts with "Copy of ". Take that off all of them, so that alto.txt
      and so on are left.
    category: dialog
    expect:
      - {file: Documents/Choir/alto.txt, contains: Altos enter}
      - {missing: Documents/Choir/Copy of alto.txt}
      - {file: Documents/Choir/bass.txt, contains: Basses hold}
      - {missing: Documents/Choir/Copy of bass.txt}
      - {file: Documents/Choir/descant.txt, contains: Descant in}
      - {missing: Documents/Choir/Copy of descant.txt}
      - {file: Documents/Choir/soprano.txt, contains: Sopranos breathe}
      - {missing: Documents/Choir/Copy of soprano.txt}
      - {file: Documents/Choir/tenor.txt, contains: Tenors double}
      - {missing: Documents/Choir/Copy of tenor.txt}
    solution:
      - click: {window: files, x: 238, y: 127}
      - key: ctrl+a
      - click: {window: files, role: menu, name: Edit}
      - click: {window: files, role: menu item, starts: Rename}
      - click: {window: files, role: combo box, nth: 1}
      - click: {window: files, role: menu item, starts: Search & Replace}
      - click: {window: files, role: text, starts: Search For}
      - type: "Copy of "
      - click: {window: files, role: push button, name: Done}
  - name: title-the-terminal
    goal: Give the open terminal window the title "Rehearsal notes"
    category: dialog
    expect:
      - {widget: {window: shell, role: frame}, matches: '(?i)^rehearsal notes[ -]*$'}
    solution:
      - click: {window: shell, role: menu, name: Terminal}
      - click: {window: shell, role: menu item, starts: Set Title, nth: 1}
      - key: ctrl+a
      - type: Rehearsal notes
