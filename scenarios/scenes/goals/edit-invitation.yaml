version: 1
split: test
windows:
  - id: guests
    run: [featherpad, --standalone, Letters/guests.txt]
    at: {x: 80, y: 240, w: 660, h: 520}
  - id: card
    run: [abiword, Letters/invitation.abw]
    at: {x: 800, y: 60, w: 1040, h: 900}
keep: [unchanged: .]
tasks:
  - name: set-up-the-page
    goal: Put the invitation on A5 paper in landscape, with left and right margins of half an inch, and save it.
    category: dialog
    tags: [long]
    max-turns: 36
    expect:
      - {file: Letters/invitation.abw, matches: '<pagesize[^>]*pagetype="A5"'}
      - {file: Letters/invitation.abw, matches: '<pagesize[^>]*orientation="landscape"'}
      - {file: Letters/invitation.abw, matches: '<section[^>]*page-margin-left:(?:0\.50*in|1\.270*cm|12\.70*mm)'}
      - {file: Letters/invitation.abw, matches: '<section[^>]*page-margin-right:(?:0\.50*in|1\.270*cm|12\.70*mm)'}
    keep:
      # The wording survives, however it is split into runs.
      - file: Letters/invitation.abw
        matches: |-
          <section[^>]*>(\s|<[^>]*>)*Harvest( |<[^>]*>)+supper(<[^>]*>)*
          (\s|<[^>]*>)*You( |<[^>]*>)+are( |<[^>]*>)+warmly( |<[^>]*>)+invited( |<[^>]*>)+to( |<[^>]*>)+supper( |<[^>]*>)+in( |<[^>]*>)+the( |<[^>]*>)+old( |<[^>]*>)+barn( |<[^>]*>)+on( |<[^>]*>)+the( |<[^>]*>)+last( |<[^>]*>)+Saturday( |<[^>]*>)+of( |<[^>]*>)+September(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Bring( |<[^>]*>)+a( |<[^>]*>)+dish( |<[^>]*>)+to( |<[^>]*>)+share( |<[^>]*>)+and( |<[^>]*>)+your( |<[^>]*>)+own( |<[^>]*>)+plate(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Music( |<[^>]*>)+starts( |<[^>]*>)+at( |<[^>]*>)+eight(<[^>]*>)*\.(<[^>]*>)*(?:\s|<[^>]*>)*</section>
      - {file: Letters/invitation.abw, lacks: "page-margin-top:0.5"}
      - {file: Letters/invitation.abw, lacks: "page-margin-bottom:0.5"}
    solution:
      - click: {window: card, role: menu, name: File}
      - click: {window: card, role: menu item, name: Page Setup...}
      - click: {window: card, role: combo box, name: A4}
      - click: {window: card, role: menu item, name: A5}
      - click: {window: card, role: radio button, name: Landscape}
      - click: {window: card, role: page tab, name: Margin}
      - triple-click: {window: card, role: spin button, nth: 2, x: 40, y: 17}
      - type: "0.5"
      - triple-click: {window: card, role: spin button, nth: 3, x: 40, y: 17}
      - type: "0.5\t"
      - click: {window: card, role: push button, name: OK}
      - click: {window: card, role: push button, name: Save}
  - name: save-as-rich-text
    goal: >-
      The print shop cannot open .abw files. Save a copy of the invitation in Rich Text Format as supper.rtf in the Letters
      folder, and leave the original as it is.
    category: dialog
    expect:
      - {file: Letters/supper.rtf, matches: '(?s)^\{\\rtf1.*Harvest supper.*You are warmly invited.*Bring a dish.*Music starts at eight'}
    keep:
      # The wording survives, however it is split into runs.
      - file: Letters/invitation.abw
        matches: |-
          <section[^>]*>(\s|<[^>]*>)*Harvest( |<[^>]*>)+supper(<[^>]*>)*
          (\s|<[^>]*>)*You( |<[^>]*>)+are( |<[^>]*>)+warmly( |<[^>]*>)+invited( |<[^>]*>)+to( |<[^>]*>)+supper( |<[^>]*>)+in( |<[^>]*>)+the( |<[^>]*>)+old( |<[^>]*>)+barn( |<[^>]*>)+on( |<[^>]*>)+the( |<[^>]*>)+last( |<[^>]*>)+Saturday( |<[^>]*>)+of( |<[^>]*>)+September(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Bring( |<[^>]*>)+a( |<[^>]*>)+dish( |<[^>]*>)+to( |<[^>]*>)+share( |<[^>]*>)+and( |<[^>]*>)+your( |<[^>]*>)+own( |<[^>]*>)+plate(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Music( |<[^>]*>)+starts( |<[^>]*>)+at( |<[^>]*>)+eight(<[^>]*>)*\.(<[^>]*>)*(?:\s|<[^>]*>)*</section>
    solution:
      - click: {window: card, role: menu, name: File}
      - click: {window: card, role: menu item, name: Save As...}
      - type: supper
      - click: {window: card, role: combo box, starts: AbiWord}
      - click: {window: card, role: menu item, starts: Rich Text Format (}
      - click: {window: card, role: push button, name: Save, in: {role: file chooser}}
