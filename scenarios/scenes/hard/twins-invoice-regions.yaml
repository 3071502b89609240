version: 1
split: dev
desktop:
  size: 2560x1440
  background: "#4a6670"
  icons: breeze
windows:
  - id: north
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 90, y: 60, w: 1060, h: 860}
  - id: south
    run: [chromium, "--app=file://~/Work/Web/invoices-2.html"]
    at: {x: 1330, y: 420, w: 1060, h: 860}
  - id: note
    run: [mousepad, --disable-server, Work/Handover/calls-monday.txt]
    at: {x: 300, y: 1000, w: 700, h: 330}
scenarios:
  - command: Download the invoice that a caller has lost, according to my notes
    category: multi-window
    tags: [intent, icon, look-alike, reasoning, cross-window]
    targets:
      - {window: south, role: push button, name: Download INV-20966}
  - command: Send a reminder for INV-20969, the one billed to Oddlecombe Farms
    category: multi-window
    tags: [intent, text, look-alike]
    targets:
      - {window: north, role: push button, name: Remind INV-20969}
  - command: Untick the smallest of the ticked invoices in the South
    category: multi-window
    tags: [intent, icon, state, reasoning]
    targets:
      - {window: south, role: check box, name: Select INV-20973, state: checked}
  - command: Make a copy of the Fennwhistle Ltd invoice that was due on 30 January
    category: multi-window
    tags: [intent, icon, look-alike, small-icon]
    targets:
      - {window: north, role: push button, name: Duplicate INV-20944}
  - command: Go to page 4 in the window where Merge is greyed out
    category: multi-window
    tags: [quoted, text, state]
    targets:
      - {window: south, role: push button, name: Page 4}
  - command: Delete Oddlecombe Farms' invoice INV-20944
    category: fallback
    tags: [intent, look-alike, near-miss]
    absent: true
    disabled: {window: south, role: push button, name: Delete INV-20944}
  - command: Chase the unpaid invoice with the oldest due date of all those shown, in either region
    category: multi-window
    tags: [intent, text, reasoning, look-alike]
    targets:
      - {window: north, role: push button, name: Remind INV-20941}
