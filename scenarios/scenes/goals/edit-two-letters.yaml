version: 1
split: dev
desktop:
  background: "#93a06b"
  font: Liberation Sans 10
windows:
  - id: claim
    run: [abiword, Letters/draft-2.abw]
    at: {x: 970, y: 90, w: 920, h: 880}
  - id: thanks
    run: [abiword, Letters/draft-1.abw]
    at: {x: 20, y: 50, w: 920, h: 880}
keep: [unchanged: .]
tasks:
  - name: fill-in-the-invoice
    goal: >-
      My insurance claim letter has TBC in place of an invoice number. Replace that with the number from my other letter, and
      save the claim.
    category: multi-window
    expect:
      - {file: Letters/draft-2.abw, matches: 'is(?:<[^>]*>)* (?:\s|<[^>]*>)*KB-58317(?:<[^>]*>)* (?:\s|<[^>]*>)*and'}
    keep:
      # The wording survives, however it is split into runs.
      - file: Letters/draft-2.abw
        matches: |-
          <section[^>]*>(\s|<[^>]*>)*Dear( |<[^>]*>)+Mr( |<[^>]*>)+Okenshaw,(<[^>]*>)*
          (\s|<[^>]*>)*I( |<[^>]*>)+wish( |<[^>]*>)+to( |<[^>]*>)+claim( |<[^>]*>)+the( |<[^>]*>)+cost( |<[^>]*>)+of( |<[^>]*>)+a( |<[^>]*>)+boiler( |<[^>]*>)+repair( |<[^>]*>)+under( |<[^>]*>)+policy( |<[^>]*>)+HP-20946(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*The( |<[^>]*>)+number( |<[^>]*>)+of( |<[^>]*>)+the( |<[^>]*>)+repair( |<[^>]*>)+invoice( |<[^>]*>)+is.*and( |<[^>]*>)+I( |<[^>]*>)+enclose( |<[^>]*>)+a( |<[^>]*>)+copy(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Please( |<[^>]*>)+send( |<[^>]*>)+a( |<[^>]*>)+receipt( |<[^>]*>)+when( |<[^>]*>)+you( |<[^>]*>)+can(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Yours( |<[^>]*>)+sincerely,(<[^>]*>)*
          (\s|<[^>]*>)*Petra( |<[^>]*>)+Winslade(<[^>]*>)*(?:\s|<[^>]*>)*</section>
    solution:
      - double-click: {window: claim, x: 409, y: 360}
      - type: KB-58317
      - click: {window: claim, role: push button, name: Save}
  - name: finish-both-letters
    goal: >-
      Change my surname to Ashgrove in both letters. In the insurance claim only, also delete the sentence asking for a
      receipt and underline the policy number. Save both.
    category: multi-window
    tags: [drag, long]
    expect:
      - {file: Letters/draft-1.abw, matches: 'Petra(?:<[^>]*>)* (?:\s|<[^>]*>)*Ashgrove(?:\s|<[^>]*>)*</section>'}
      - {file: Letters/draft-2.abw, matches: 'Petra(?:<[^>]*>)* (?:\s|<[^>]*>)*Ashgrove(?:\s|<[^>]*>)*</section>'}
      - {file: Letters/draft-2.abw, matches: 'copy(?:<[^>]*>)*\.(?:\s|<[^>]*>)*Yours'}
      - {file: Letters/draft-2.abw, matches: 'text-decoration:underline[^>]*>(?:<c[^>]*>)? ?HP-20946\.?<'}
    keep:
      # The wording survives, however it is split into runs.
      - file: Letters/draft-1.abw
        matches: |-
          <section[^>]*>(\s|<[^>]*>)*Dear( |<[^>]*>)+Ms( |<[^>]*>)+Harrowgill,(<[^>]*>)*
          (\s|<[^>]*>)*Thank( |<[^>]*>)+you( |<[^>]*>)+for( |<[^>]*>)+repairing( |<[^>]*>)+our( |<[^>]*>)+boiler( |<[^>]*>)+so( |<[^>]*>)+promptly(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Your( |<[^>]*>)+invoice( |<[^>]*>)+KB-58317( |<[^>]*>)+was( |<[^>]*>)+paid( |<[^>]*>)+in( |<[^>]*>)+full( |<[^>]*>)+last( |<[^>]*>)+week(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Please( |<[^>]*>)+send( |<[^>]*>)+a( |<[^>]*>)+receipt( |<[^>]*>)+when( |<[^>]*>)+you( |<[^>]*>)+can(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*Yours( |<[^>]*>)+sincerely,(<[^>]*>)*
          (\s|<[^>]*>)*Petra.*(<[^>]*>)*(?:\s|<[^>]*>)*</section>
      # The wording survives, however it is split into runs.
      - file: Letters/draft-2.abw
        matches: |-
          <section[^>]*>(\s|<[^>]*>)*Dear( |<[^>]*>)+Mr( |<[^>]*>)+Okenshaw,(<[^>]*>)*
          (\s|<[^>]*>)*I( |<[^>]*>)+wish( |<[^>]*>)+to( |<[^>]*>)+claim( |<[^>]*>)+the( |<[^>]*>)+cost( |<[^>]*>)+of( |<[^>]*>)+a( |<[^>]*>)+boiler( |<[^>]*>)+repair( |<[^>]*>)+under( |<[^>]*>)+policy( |<[^>]*>)+HP-20946(<[^>]*>)*\.(<[^>]*>)*
          (\s|<[^>]*>)*The( |<[^>]*>)+number( |<[^>]*>)+of( |<[^>]*>)+the( |<[^>]*>)+repair( |<[^>]*>)+invoice( |<[^>]*>)+is( |<[^>]*>)+TBC( |<[^>]*>)+and( |<[^>]*>)+I( |<[^>]*>)+enclose( |<[^>]*>)+a( |<[^>]*>)+copy(<[^>]*>)*\.(<[^>]*>)*
          (.*
          )?(\s|<[^>]*>)*Yours( |<[^>]*>)+sincerely,(<[^>]*>)*
          (\s|<[^>]*>)*Petra.*(<[^>]*>)*(?:\s|<[^>]*>)*</section>
    solution:
      - double-click: {window: thanks, x: 225, y: 456}
      - type: Ashgrove
      - click: {window: thanks, role: push button, name: Save}
      - double-click: {window: claim, x: 225, y: 456}
      - type: Ashgrove
      - {drag: {window: claim, x: 516, y: 328}, to: {window: claim, x: 583, y: 328}}
      - click: {window: claim, role: toggle button, name: Underline}
      - {drag: {window: claim, x: 700, y: 360}, to: {window: claim, x: 700, y: 392}}
      - key: delete
      - click: {window: claim, role: push button, name: Save}
