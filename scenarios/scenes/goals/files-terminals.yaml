version: 1
split: test
desktop:
  background: "#44405c"
windows:
  - id: music
    run: [xfce4-terminal, --disable-server, --working-directory=~/Documents/Logs, -x, bash, -c, "cat job-2.log; exec bash"]
    at: {x: 1000, y: 70, w: 840, h: 440}
  - id: photos
    run: [xfce4-terminal, --disable-server, --working-directory=~/Documents/Logs, -x, bash, -c, "cat job-1.log; exec bash"]
    at: {x: 80, y: 70, w: 840, h: 440}
  - id: shell
    run: [qterminal, -e, bash]
    at: {x: 500, y: 570, w: 900, h: 440}
keep: [unchanged: .]
tasks:
  - name: save-the-failed-output
    goal: >-
      One of the two backups failed. Save everything that its terminal window shows as failure.txt in my Documents
      folder.
    category: multi-window
    expect:
      - {file: Documents/failure.txt, matches: 'Backup of music\s+958 files to copy\s+311 files copied\s+FAILED: no space left on the disk', lacks: Backup of photos}
    solution:
      - click: {window: music, role: menu, name: Terminal}
      - click: {window: music, role: menu item, starts: Save Contents}
      - key: ctrl+a
      - type: ~/Documents/failure.txt
      - click: {window: music, role: push button, name: Save}
  - name: collect-the-errors
    goal: >-
      Use a terminal to put the ERROR lines of Documents/Logs/pump.log, whole and in order, into a new file errors.txt in
      the same folder. It should hold nothing else.
    category: single-app
    expect:
      - {file: Documents/Logs/errors.txt, matches: '^06:12 ERROR pressure too low\s+08:05 ERROR valve 2 stuck\s+11:47 ERROR tank empty$'}
    solution:
      - type: "cd Documents/Logs\n"
      - type: "grep ERROR pump.log > errors.txt\n"
