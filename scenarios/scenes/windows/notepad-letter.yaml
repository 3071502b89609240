version: 1
desktop: {size: 1024x720}
windows:
  - {id: letter, run: [notepad, letter.txt], at: {x: 60, y: 40, w: 860, h: 600}}
tasks:
  - name: save-a-copy
    goal: Save the letter as copy.txt
    category: single-app
    steps:
      - command: Open the File menu
        then: [key: a, type: copy.txt]
        expect: [{opens: Save As}]
      - command: Save the file under this name
        expect: [{closes: Save As}, {file: copy.txt, contains: the gate}]
