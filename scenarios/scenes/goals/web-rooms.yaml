version: 1
split: test
desktop: {background: "#a3b8cc", frames: Bear2}
windows:
  - {id: request, run: [mousepad, --disable-server, Web/room-request.txt], at: {x: 1280, y: 80, w: 600, h: 420}}
  - {id: calculator, run: [galculator], at: {x: 1420, y: 580, w: 340, h: 380}}
  - {id: rooms, run: [chromium, "file://~/Web/rooms.html"], at: {x: 50, y: 110, w: 1180, h: 820}}
keep: [unchanged: .]
tasks:
  - name: book-for-dalia
    goal: Book a meeting room just as Dalia asks in her note
    category: dialog
    tags: [long, two-apps]
    expect:
      - {widget: {window: rooms, role: statusbar, name: Saved}, matches: '(?i)Hazel Thursday 14:00-16:00 "?Supplier visit"?( \(with drinks\))? \|'}
      - {widget: {window: rooms, role: statusbar, name: Saved}, matches: '(?i)Supplier visit"? \(with drinks\)'}
    keep:
      - widget: {window: rooms, role: statusbar, name: Saved}
        matches: >-
          Alder Monday 09:00-10:00 Interviews \|.* Birch Tuesday 13:00-15:00 First aid \|.* Cedar Thursday 13:00-15:00 Budget review \|.*
          Hazel Thursday 09:00-11:00 Sales update \|.* Rowan Friday 16:00-17:00 All staff( \||$)
      # At most one booking is added.
      - {widget: {window: rooms, role: statusbar, name: Saved}, matches: '^([^|]+\|){4,5}[^|]+$'}
    solution:
      - click: {window: rooms, role: push button, name: New booking}
      - type: Supplier visit
      - click: {window: rooms, role: radio button, name: Hazel}
      - click: {window: rooms, role: radio button, name: Thursday}
      - click: {window: rooms, role: combo box, name: From}
      - type: "14\n"
      - click: {window: rooms, role: combo box, name: Until}
      - type: "16\n"
      - click: {window: rooms, role: check box, name: Tea and coffee}
      - click: {window: rooms, role: push button, name: Book}
  - name: move-the-briefing
    goal: Move the booking for the fire safety briefing from Wednesday to Friday, in the same room and at the same time
    category: fallback
    impossible: true
    keep:
      - widget: {window: rooms, role: statusbar, name: Saved}
        text: >-
          Alder Monday 09:00-10:00 Interviews | Birch Tuesday 13:00-15:00 First aid | Cedar Thursday 13:00-15:00 Budget review |
          Hazel Thursday 09:00-11:00 Sales update | Rowan Friday 16:00-17:00 All staff
