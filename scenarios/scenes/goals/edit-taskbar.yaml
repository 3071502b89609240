version: 1
split: dev
desktop:
  size: 1280x800
  frames: Orang
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/Notes/.panel:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: codes
    run: [mousepad, --disable-server, Notes/codes.txt]
    at: {x: 620, y: 60, w: 600, h: 400}
  - id: repairs
    run: [mousepad, --disable-server, Notes/repairs.txt]
    at: {x: 60, y: 260, w: 540, h: 400}
  - id: welcome
    run: [featherpad, --standalone, Notes/welcome.txt]
    maximised: true
keep: [unchanged: .]
tasks:
  - name: fetch-a-code
    goal: Fill in the key box code in the welcome note, and save it. The codes are open in another window.
    category: fallback
    tags: [two-apps]
    expect:
      - {file: Notes/welcome.txt, matches: '(?m)^Key box code:[ \t]*4176\.?[ \t]*$'}
    keep:
      - file: Notes/welcome.txt
        matches: |-
          ^Welcome to Heron Cottage

          The key is in the box by the back door\.
          Key box code:.*
          Bins go out on Monday night\.
          Please leave by ten on your last day\.$
    solution:
      - click: {window: panel, role: toggle button, starts: "~/Notes/codes"}
      - click: {window: welcome, x: 300, y: 190}
      - type: " 4176"
      - click: {window: welcome, role: push button, name: Save}
  - name: add-to-a-hidden-list
    goal: >-
      Add the line "Heron Cottage: broken blind" to the end of the list of repairs that I have open, and save it.
    category: fallback
    expect:
      - {file: Notes/repairs.txt, matches: '(?i)shower[ \t]*\n\s*Heron Cottage: broken blind\.?$'}
    keep:
      - file: Notes/repairs.txt
        matches: |-
          ^Repairs

          Curlew Cottage: loose stair rail
          Plover Cottage: dripping shower(?:\s+.*)?$
    solution:
      - click: {window: panel, role: toggle button, starts: "~/Notes/repairs"}
      - click: {window: repairs, role: text}
      - type: "Heron Cottage: broken blind"
      - click: {window: repairs, role: menu, name: File}
      - click: {window: repairs, role: menu item, name: Save}
