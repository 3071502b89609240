version: 1
split: dev
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 1200, w: 3840, h: 2160}
    - {x: 3840, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/clouds.png
  icons: breeze
windows:
  - id: plan
    run: [inkscape, Work/Drawings/depot-north.svg]
    at: {x: 3890, y: 1140, w: 2060, h: 1380}
  - id: diagram
    run: [soffice, --nologo, Work/Drawings/order-flow.fodg]
    app: libreoffice-draw
    at: {x: 1500, y: 1900, w: 1960, h: 1440}
  - id: live
    run: [chromium, "--app=file://~/Work/Web/servers.html"]
    at: {x: 4280, y: 280, w: 760, h: 720}
  - id: trial
    run: [chromium, "--app=file://~/Work/Web/servers-2.html"]
    at: {x: 470, y: 1820, w: 760, h: 720}
  - id: options
    run: [chromium, "--app=file://~/Work/Web/settings.html"]
    at: {x: 300, y: 2700, w: 760, h: 520}
  - id: spare
    run: [chromium, "--app=file://~/Work/Web/settings-2.html"]
    at: {x: 4650, y: 2610, w: 760, h: 520}
  - id: note
    run: [mousepad, --disable-server, Work/Handover/night-shift.txt]
    at: {x: 1360, y: 1500, w: 680, h: 300}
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
        box: {x: 4767, y: 2966, w: 190, h: 19}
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
  - command: Take Inkscape's eraser
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: plan, role: radio button, description: "Erase objects or paths (Shift+E)"}
