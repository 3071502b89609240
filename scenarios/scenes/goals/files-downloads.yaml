version: 1
split: dev
windows:
  - id: notes
    run: [mousepad, --disable-server, Desktop/reminders.txt]
    at: {x: 1180, y: 200, w: 620, h: 480}
  - id: files
    run: [thunar, Downloads]
    at: {x: 100, y: 120, w: 980, h: 680}
keep: [unchanged: .]
tasks:
  - name: sort-by-kind
    goal: >-
      Tidy up Downloads. Make two folders in it, named Reading and Tables, then move all the PDF files into Reading and
      all the CSV files into Tables. Leave the other files where they are.
    category: single-app
    tags: [long, drag]
    max-turns: 45
    expect:
      - {file: Downloads/Reading/bus-timetable.pdf, contains: Route 14}
      - {missing: Downloads/bus-timetable.pdf}
      - {file: Downloads/Reading/kettle-manual.pdf, contains: Descale}
      - {missing: Downloads/kettle-manual.pdf}
      - {file: Downloads/Reading/pool-hours.pdf, contains: Weekends}
      - {missing: Downloads/pool-hours.pdf}
      - {file: Downloads/Tables/quiz-scores.csv, contains: Otters}
      - {missing: Downloads/quiz-scores.csv}
      - {file: Downloads/Tables/seed-order.csv, contains: beetroot}
      - {missing: Downloads/seed-order.csv}
    solution:
      - click: {window: files, role: menu, name: File}
      - click: {window: files, role: menu item, starts: Create Folder}
      - type: Reading
      - click: {window: files, role: push button, name: Create}
      - click: {window: files, role: menu, name: File}
      - click: {window: files, role: menu item, starts: Create Folder}
      - type: Tables
      - click: {window: files, role: push button, name: Create}
      - click: {window: files, x: 240, y: 223}
      - {click: {window: files, x: 372, y: 223}, hold: ctrl}
      - {drag: {window: files, x: 240, y: 223}, to: {window: files, x: 372, y: 127}}
      - click: {window: files, x: 504, y: 127}
      - {click: {window: files, x: 768, y: 127}, hold: ctrl}
      - {click: {window: files, x: 900, y: 127}, hold: ctrl}
      - {drag: {window: files, x: 504, y: 127}, to: {window: files, x: 240, y: 127}}
  - name: delete-unfinished
    goal: Delete the partly downloaded files that were left in my Downloads folder, and nothing else
    category: single-app
    expect:
      - {missing: Downloads/film.mp4.part}
      - {missing: Downloads/talk.mp3.part}
    solution:
      - click: {window: files, x: 372, y: 127}
      - {click: {window: files, x: 372, y: 223}, hold: ctrl}
      - right-click: {window: files, x: 372, y: 223}
      - click: {window: files, role: menu item, starts: Delete}
      - click: {window: files, role: push button, name: Delete}
