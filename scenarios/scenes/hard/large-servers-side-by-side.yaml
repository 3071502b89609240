version: 1
split: dev
desktop:
  size: 5120x1440
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: trial
    run: [chromium, "--app=file://~/Work/Web/servers-2.html"]
    at: {x: 100, y: 90, w: 860, h: 780}
  - id: live
    run: [chromium, "--app=file://~/Work/Web/servers.html"]
    at: {x: 1020, y: 520, w: 860, h: 780}
  - id: plan
    run: [inkscape, Work/Drawings/depot-south.svg]
    at: {x: 3500, y: 140, w: 1500, h: 1080}
  - id: config
    run: [kate, --startanon, Work/shop/config/production.ini]
    at: {x: 2100, y: 130, w: 800, h: 860}
  - id: note
    run: [mousepad, --disable-server, Work/Jottings/pager.txt]
    at: {x: 2760, y: 1020, w: 680, h: 340}
scenarios:
  - command: In the leftmost server list, restart the billing server with the highest load
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning]
    targets:
      - {window: trial, role: push button, name: Restart billing-us-11}
  - command: Open the logs of the server whose pager alert nobody has looked at
    category: multi-window
    tags: [intent, icon, named, large, small-icon, reasoning, cross-window]
    targets:
      - {window: live, role: push button, name: Logs ledger-us-01}
  - command: In the right-hand server list, lock the oldest server of the service that has 6 workers in the config file
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning, cross-window]
    targets:
      - {window: live, role: push button, name: Lock mailer-eu-01}
  - command: Take the tool for editing a path's nodes
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: plan, role: radio button, description: Edit paths by nodes (N)}
  - command: Let me draw a box in 3D perspective
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: plan, role: radio button, description: Create 3D Boxes (X)}
  - command: Save the file that lists ports and timeouts under another name
    category: ambiguous
    tags: [intent, text, large, by-content]
    targets:
      - {window: config, role: push button, name: Save As}
  - command: Pause search-eu-11 in the left-hand server list
    category: fallback
    tags: [intent, named, large, place, look-alike, near-miss]
    absent: true
    disabled: {window: trial, role: push button, name: Pause search-eu-11}
