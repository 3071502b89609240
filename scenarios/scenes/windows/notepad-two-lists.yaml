version: 1
desktop: {size: 1024x720}
windows:
  - {id: shopping, run: [notepad, shopping.txt], at: {x: 20, y: 40, w: 470, h: 400}}
  - {id: jobs, run: [notepad, jobs.txt], at: {x: 520, y: 140, w: 470, h: 400}}
tasks:
  - name: add-to-the-other-list
    goal: Add bread to the shopping list
    category: multi-window
    steps:
      - command: Click in the text of shopping.txt
        then: [key: ctrl+end, type: bread, key: ctrl+s]
        expect: [{file: shopping.txt, matches: 'eggs\s+bread'}, {file: jobs.txt, text: Call the plumber}]
