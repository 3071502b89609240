version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: dark
  background: "#30222e"
  font: Cantarell 10
  frames: Onyx
windows:
  - id: soup
    run: [featherpad, --standalone, Projects/notes/draft-2.txt]
    at: {x: 1020, y: 360, w: 800, h: 600}
  - id: poem
    run: [featherpad, --standalone, Projects/notes/draft-1.txt]
    at: {x: 100, y: 100, w: 800, h: 600}
tasks:
  - name: change-an-ingredient
    goal: Replace cumin with paprika in the recipe, and save it
    category: multi-window
    steps:
      - command: Start a find and replace in the soup recipe
        targets: [{window: soup, role: push button, name: Replace}]
        then:
          - type: cumin
          - key: tab
          - type: paprika
        expect:
          - {widget: {window: soup, role: text, description: Replacing text}, text: paprika}
      - command: Replace every cumin with paprika
        targets: [{window: soup, role: push button, description: Replace all (F10)}]
        expect:
          - {widget: {window: soup, role: text}, contains: "lentils, paprika and"}
      - command: Save the recipe
        targets: [{window: soup, role: push button, name: Save}]
        expect:
          - {file: Projects/notes/draft-2.txt, contains: paprika}
  - name: new-tab
    goal: Add a tab to the window that holds the poem
    category: multi-window
    steps:
      - command: Open a new tab beside the poem
        targets: [{window: poem, role: push button, name: New}]
        expect:
          - {widget: {window: poem, role: page tab, name: Untitled}}
