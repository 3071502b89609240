version: 1
desktop: {size: 1024x720}
windows:
  - {id: letter, run: [notepad, letter.txt], at: {x: 100, y: 60, w: 800, h: 520}}
setup:
  - key: ctrl+o
  - type: jobs.txt
tasks:
  - name: open-another-file
    goal: Open the list of jobs in place of the letter
    category: dialog
    steps:
      - command: Go ahead with this file
        expect: [{opens: jobs}, {closes: letter}]
