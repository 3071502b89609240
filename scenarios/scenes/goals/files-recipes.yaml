version: 1
split: dev
desktop:
  background: "#d5d9de"
  font: Liberation Sans 11
windows:
  - id: shell
    run: [qterminal, -e, bash]
    at: {x: 520, y: 660, w: 880, h: 360}
  - id: thunar
    run: [thunar, Documents/Recipes]
    at: {x: 60, y: 70, w: 860, h: 520}
  - id: files
    run: [pcmanfm-qt, Archive]
    at: {x: 990, y: 70, w: 860, h: 520}
keep: [unchanged: .]
tasks:
  - name: start-from-the-template
    goal: >-
      In my Recipes folder, make a copy of the template named pancakes.txt, and correct the misspelt name of the soup
      recipe to lentil-soup.txt
    category: ambiguous
    tags: [long]
    max-turns: 33
    expect:
      - {file: Documents/Recipes/pancakes.txt, matches: '^Dish:\s+Serves:\s+Ingredients:\s+Method:$'}
      - {file: Documents/Recipes/lentil-soup.txt, contains: Simmer for half an hour}
      - {missing: Documents/Recipes/lentl-suop.txt}
    solution:
      - right-click: {window: thunar, x: 319, y: 132}
      - click: {window: thunar, role: menu item, starts: Rename}
      - type: lentil-soup
      - click: {window: thunar, role: push button, name: Rename}
      - click: {window: thunar, x: 415, y: 132}
      - click: {window: thunar, role: menu, name: Edit}
      - click: {window: thunar, role: menu item, starts: Duplicate}
      - wait: 1
      - right-click: {window: thunar, x: 560, y: 132}
      - click: {window: thunar, role: menu item, starts: Rename}
      - type: pancakes
      - click: {window: thunar, role: push button, name: Rename}
  - name: make-tax-folders
    goal: Make a folder named Taxes in my Archive folder, with two folders inside it named Income and Expenses
    category: ambiguous
    tags: [long]
    max-turns: 48
    expect:
      - {file: Archive/Taxes}
      - {file: Archive/Taxes/Income}
      - {file: Archive/Taxes/Expenses}
    solution:
      - click: {window: files, role: menu item, name: File}
      - click: {window: files, role: menu item, starts: Create New}
      - click: {window: files, role: menu item, name: Folder}
      - type: Taxes
      - click: {window: files, role: push button, name: OK}
      - double-click: {window: files, role: list item, name: Taxes}
      - click: {window: files, role: menu item, name: File}
      - click: {window: files, role: menu item, starts: Create New}
      - click: {window: files, role: menu item, name: Folder}
      - type: Income
      - click: {window: files, role: push button, name: OK}
      - click: {window: files, role: menu item, name: File}
      - click: {window: files, role: menu item, starts: Create New}
      - click: {window: files, role: menu item, name: Folder}
      - type: Expenses
      - click: {window: files, role: push button, name: OK}
