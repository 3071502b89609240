version: 1
desktop: {size: 1024x720}
windows:
  - {id: shopping, run: [notepad, shopping.txt], at: {x: 20, y: 40, w: 400, h: 300}}
  - {id: jobs, run: [notepad, jobs.txt], at: {x: 300, y: 160, w: 640, h: 440}}
setup:
  - key: ctrl+end
  - type: Paint the café
  - key: alt+f4
tasks:
  - name: keep-the-changes
    goal: Save the list of jobs as it closes
    category: dialog
    steps:
      - command: Keep my changes
        expect: [{closes: jobs}, {file: jobs.txt, contains: Paint the caf}]
  - name: drop-the-changes
    goal: Close the list of jobs without saving it
    category: dialog
    steps:
      - command: Throw my changes away
        expect: [{closes: jobs}, {file: jobs.txt, text: Call the plumber}]
