version: 1
split: dev
windows:
  - {id: meters, run: [mousepad, --disable-server, Web/meters.txt], at: {x: 1330, y: 120, w: 560, h: 420}}
  - {id: mail, run: [chromium, "file://~/Web/mail.html"], at: {x: 30, y: 40, w: 1260, h: 980}}
keep: [unchanged: .]
tasks:
  - name: file-the-bills
    goal: >-
      Tidy up the mail from Larkfield Energy in my inbox: move its bills to the Bills folder and delete its special offers.
      Leave all other mail where it is.
    category: dialog
    tags: [long, scroll]
    max-turns: 40
    expect:
      - {widget: {window: mail, role: statusbar, name: Saved}, contains: "| Bills: 2, 9, 21, 27, 31 |"}
      - {widget: {window: mail, role: statusbar, name: Saved}, contains: "| Trash: 6, 24 |"}
    keep:
      - widget: {window: mail, role: statusbar, name: Saved}
        matches: >-
          ^Starred: 4 \| Bills: ((2|9|21|27), )*31 \| Travel: 29 \| Archive: 30 \| Trash: (none|6|24|6, 24) \| Replies: none$
    solution:
      - click: {window: mail, role: check box, name: Select Your bill for June}
      - click: {window: mail, role: check box, name: Select Your bill for May}
      - {scroll: {window: mail, role: landmark, name: Messages}, dy: 15}
      - wait: 1
      - click: {window: mail, role: check box, name: Select Your bill for April}
      - click: {window: mail, role: check box, name: Select Your bill for March}
      - click: {window: mail, role: push button, name: Move to…}
      - click: {window: mail, role: radio button, name: Bills}
      - click: {window: mail, role: push button, name: Move}
      - click: {window: mail, role: check box, starts: "Select Special offer: boiler"}
      - {scroll: {window: mail, role: landmark, name: Messages}, dy: -15}
      - wait: 1
      - click: {window: mail, role: check box, starts: "Select Special offer: 20%"}
      - click: {window: mail, role: push button, name: Delete}
  - name: send-a-reading
    goal: >-
      Reply to Orla's message about the meter with the reading that she asks for, from my notes. Put no other number in the reply.
    category: single-app
    tags: [two-apps]
    expect:
      - {widget: {window: mail, role: statusbar, name: Saved}, matches: 'Replies: to 3 "\D*4[, ]?817\D*"$'}
    keep:
      - {widget: {window: mail, role: statusbar, name: Saved}, matches: '^Starred: 4 \| Bills: 31 \| Travel: 29 \| Archive: 30 \| Trash: none \| Replies: (none|to 3 )'}
    solution:
      - click: {window: mail, role: push button, name: Water meter}
      - click: {window: mail, role: push button, name: Reply}
      - type: The cold water meter reads 4817.
      - click: {window: mail, role: push button, name: Send}
  - name: star-the-dentist
    goal: Star the email in which Fenwick Dental confirms my appointment
    category: fallback
    impossible: true
    keep:
      - widget: {window: mail, role: statusbar, name: Saved}
        text: "Starred: 4 | Bills: 31 | Travel: 29 | Archive: 30 | Trash: none | Replies: none"
