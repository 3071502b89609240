version: 1
split: dev
desktop:
  background: "#7a5c58"
  font: Cantarell 11
  frames: Bear2
windows:
  - id: comments
    run: [mousepad, --disable-server, Letters/notice-comments.txt]
    at: {x: 1110, y: 260, w: 770, h: 480}
  - id: notice
    run: [abiword, Letters/notice.abw]
    at: {x: 40, y: 60, w: 1040, h: 900}
keep: [unchanged: .]
tasks:
  - name: format-the-notice
    goal: >-
      In the water notice, make the heading bold, underlined and centred, make the word Tuesday bold, and make the last line
      italic and right-aligned. Leave the rest as it is, and save.
    category: single-app
    tags: [drag, long]
    expect:
      - {file: Letters/notice.abw, matches: 'font-weight:bold[^>]*>(?:<c[^>]*>)?Water supply notice'}
      - {file: Letters/notice.abw, matches: 'text-decoration:underline[^>]*>(?:<c[^>]*>)?Water supply notice'}
      - {file: Letters/notice.abw, matches: 'font-weight:bold[^>]*>(?:<c[^>]*>)? ?Tuesday ?<'}
      - {file: Letters/notice.abw, matches: 'text-align:center[^>]*>(?:<c[^>]*>)?Water supply notice'}
      - {file: Letters/notice.abw, matches: 'font-style:italic[^>]*>(?:<c[^>]*>)?The residents committee'}
      - {file: Letters/notice.abw, matches: 'text-align:right[^>]*>(?:<c[^>]*>)?The residents committee'}
    keep:
      # The wording survives, however it is split into runs.
      - file: Letters/notice.abw
        matches: |-
          <section[^>]*>(\s|<[^>]*>)*Water( |<[^>]*>)+supply( |<[^>]*>)+notice(<[^>]*>)*
          (\s|<[^>]*>)*The( |<[^>]*>)+water( |<[^>]*>)+will( |<[^>]*>)+be( |<[^>]*>)+turned( |<[^>]*>)+off( |<[^>]*>)+on( |<[^>]*>)+Tuesday( |<[^>]*>)+from( |<[^>]*>)+nine( |<[^>]*>)+until( |<[^>]*>)+noon(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Please( |<[^>]*>)+fill( |<[^>]*>)+a( |<[^>]*>)+kettle( |<[^>]*>)+beforehand( |<[^>]*>)+and( |<[^>]*>)+keep( |<[^>]*>)+all( |<[^>]*>)+taps( |<[^>]*>)+closed(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Questions( |<[^>]*>)+can( |<[^>]*>)+be( |<[^>]*>)+left( |<[^>]*>)+with( |<[^>]*>)+the( |<[^>]*>)+caretaker( |<[^>]*>)+in( |<[^>]*>)+flat( |<[^>]*>)+12(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*The( |<[^>]*>)+residents( |<[^>]*>)+committee(<[^>]*>)*(?:\s|<[^>]*>)*</section>
      # But for that word, no property of the three middle paragraphs is bold, center, italic, justify, right or underline.
      - file: Letters/notice.abw
        matches: |-
          <section[^>]*>
          <p.*
          (<p([^>:]|:[^bcijru])*>([^<]|</c>|<c[^>]*></c>|<c[^>]*> ?Tuesday ?</c>|<c([^>:]|:[^bcijru])*>)*</p>
          ){3}<p
    solution:
      - {drag: {window: notice, x: 500, y: 318}, to: {window: notice, x: 172, y: 318}}
      - click: {window: notice, role: toggle button, name: Bold}
      - click: {window: notice, role: toggle button, name: Underline}
      - click: {window: notice, role: toggle button, name: Center}
      - double-click: {window: notice, x: 444, y: 355}
      - click: {window: notice, role: toggle button, name: Bold}
      - {drag: {window: notice, x: 500, y: 465}, to: {window: notice, x: 172, y: 465}}
      - click: {window: notice, role: toggle button, name: Italic}
      - click: {window: notice, role: toggle button, name: Right}
      - click: {window: notice, role: push button, name: Save}
  - name: apply-the-comments
    goal: >-
      Make the corrections that Ilse and Corin ask for in their comments on the water notice, change nothing else, and save
      the notice.
    category: single-app
    tags: [two-apps, long]
    max-turns: 33
    expect:
      - {file: Letters/notice.abw, matches: 'on(?:<[^>]*>)* (?:\s|<[^>]*>)*Thursday(?:<[^>]*>)* (?:\s|<[^>]*>)*from'}
      - {file: Letters/notice.abw, matches: 'from(?:<[^>]*>)* (?:\s|<[^>]*>)*(?:eight|8)(?:<[^>]*>)* (?:\s|<[^>]*>)*until'}
      - {file: Letters/notice.abw, matches: 'until(?:<[^>]*>)* (?:\s|<[^>]*>)*(?:two|2)(?:<[^>]*>)*\.?(?:\s|<[^>]*>)*</p>'}
      - {file: Letters/notice.abw, matches: 'a(?:<[^>]*>)* (?:\s|<[^>]*>)*bucket(?:<[^>]*>)* (?:\s|<[^>]*>)*beforehand'}
      - {file: Letters/notice.abw, matches: 'flat(?:<[^>]*>)* (?:\s|<[^>]*>)*21(?:<[^>]*>)*\.?(?:\s|<[^>]*>)*</p>'}
    keep:
      # The wording survives, however it is split into runs.
      - file: Letters/notice.abw
        matches: |-
          <section[^>]*>(\s|<[^>]*>)*Water( |<[^>]*>)+supply( |<[^>]*>)+notice(<[^>]*>)*
          (\s|<[^>]*>)*The( |<[^>]*>)+water( |<[^>]*>)+will( |<[^>]*>)+be( |<[^>]*>)+turned( |<[^>]*>)+off( |<[^>]*>)+on.*from.*until.*(<[^>]*>)*
          (\s|<[^>]*>)*Please( |<[^>]*>)+fill( |<[^>]*>)+a.*beforehand( |<[^>]*>)+and( |<[^>]*>)+keep( |<[^>]*>)+all( |<[^>]*>)+taps( |<[^>]*>)+closed(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Questions( |<[^>]*>)+can( |<[^>]*>)+be( |<[^>]*>)+left( |<[^>]*>)+with( |<[^>]*>)+the( |<[^>]*>)+caretaker( |<[^>]*>)+in( |<[^>]*>)+flat.*(<[^>]*>)*
          (\s|<[^>]*>)*The( |<[^>]*>)+residents( |<[^>]*>)+committee(<[^>]*>)*(?:\s|<[^>]*>)*</section>
    solution:
      - double-click: {window: notice, x: 618, y: 355}
      - type: two
      - double-click: {window: notice, x: 536, y: 355}
      - type: eight
      - double-click: {window: notice, x: 444, y: 355}
      - type: Thursday
      - double-click: {window: notice, x: 292, y: 392}
      - type: bucket
      - double-click: {window: notice, x: 535, y: 429}
      - type: "21"
      - click: {window: notice, role: push button, name: Save}
