version: 1
split: dev
desktop:
  size: 3440x1440
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: flow
    run: [soffice, --nologo, Work/Drawings/order-flow.fodg]
    app: libreoffice-draw
    at: {x: 40, y: 60, w: 1400, h: 860}
  - id: trial
    run: [chromium, "--app=file://~/Work/Web/servers-2.html"]
    at: {x: 1480, y: 40, w: 860, h: 780}
  - id: live
    run: [chromium, "--app=file://~/Work/Web/servers.html"]
    at: {x: 2540, y: 600, w: 860, h: 780}
  - id: config
    run: [kate, --startanon, Work/shop/config/staging-2.ini]
    at: {x: 1600, y: 840, w: 860, h: 560}
  - id: note
    run: [mousepad, --disable-server, Work/Jottings/handover.txt]
    at: {x: 400, y: 1000, w: 660, h: 320}
scenarios:
  - command: Do what the handover note asks
    category: multi-window
    tags: [intent, icon, large, small-icon, reasoning, cross-window]
    targets:
      - {window: live, role: push button, name: Restart mailer-us-11}
  - command: In the upper server list, show the logs of the paused server that uses the most memory
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning]
    targets:
      - {window: trial, role: push button, name: Logs mailer-us-02}
  - command: Tick the update box for ledger-us-10 in the lower server list
    category: multi-window
    tags: [intent, icon, named, large, place, look-alike]
    targets:
      - {window: live, role: check box, name: Update ledger-us-10}
  - command: Add decorative, shaped lettering to the flow chart
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: flow, role: toggle button, name: Insert Fontwork}
  - command: Print the window that shows the twelve timed steps
    category: ambiguous
    tags: [intent, icon, large, small-icon, by-content]
    targets:
      - {window: flow, role: push button, name: Print}
  - command: Open the View menu
    category: ambiguous
    tags: [quoted, text, large, by-focus]
    targets:
      - {window: note, role: menu, name: View}
  - command: Lock billing-us-11 in the lower server list
    category: fallback
    tags: [intent, large, place, look-alike, near-miss]
    absent: true
