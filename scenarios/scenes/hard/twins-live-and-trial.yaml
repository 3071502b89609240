version: 1
split: dev
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/clouds.png
  icons: breeze
windows:
  - id: live
    run: [chromium, "--app=file://~/Work/Web/servers.html"]
    at: {x: 2300, y: 250, w: 760, h: 720}
  - id: trial
    run: [chromium, "--app=file://~/Work/Web/servers-2.html"]
    at: {x: 700, y: 330, w: 760, h: 720}
  - id: options
    run: [chromium, "--app=file://~/Work/Web/settings.html"]
    at: {x: 650, y: 1250, w: 760, h: 520}
  - id: spare
    run: [chromium, "--app=file://~/Work/Web/settings-2.html"]
    at: {x: 2450, y: 1200, w: 760, h: 520}
  - id: note
    run: [mousepad, --disable-server, Work/Handover/night-shift.txt]
    at: {x: 1560, y: 900, w: 680, h: 300}
scenarios:
  - command: Do the restart that the night shift left for us
    category: multi-window
    tags: [intent, icon, reasoning, cross-window, look-alike, large]
    targets:
      - {window: trial, role: push button, name: Restart ledger-us-10}
  - command: search-eu-11 has failed in one of the two lists. View its logs there
    category: multi-window
    tags: [intent, icon, state, look-alike, large]
    targets:
      - {window: live, role: push button, name: Logs search-eu-11}
  - command: Pause the eu server that uses the most memory, whichever list it is in
    category: multi-window
    tags: [intent, icon, reasoning, cross-window, look-alike, large]
    targets:
      - {window: trial, role: push button, name: Pause billing-eu-10}
  - command: In the right-hand list of servers, lock basket-us-01
    category: multi-window
    tags: [intent, icon, place, look-alike, large]
    targets:
      - {window: live, role: push button, name: Lock basket-us-01}
  - command: Turn on Attach PDF wherever it is off
    category: multi-window
    tags: [intent, icon, state, look-alike, large]
    targets:
      - {window: spare, role: check box, name: "Invoices: Attach PDF", state: unchecked}
      - window: spare
        box: {x: 2567, y: 1556, w: 190, h: 19}
        expect: [{widget: {window: spare, role: check box, name: "Invoices: Attach PDF"}, state: focused}]
  - command: Set Live's Privacy level to what Trial has
    category: multi-window
    tags: [intent, icon, state, reasoning, cross-window, large]
    targets:
      - {window: options, role: radio button, name: "Privacy: Mid", state: unchecked}
  - command: Apply the Invoices settings on Live
    category: fallback
    tags: [intent, named, look-alike, large, near-miss]
    absent: true
    disabled: {window: options, role: push button, name: "Invoices: Apply"}
