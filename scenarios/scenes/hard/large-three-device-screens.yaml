version: 1
split: test
desktop:
  size: 5760x1080
  monitors:
    - {x: 0, y: 0, w: 1920, h: 1080}
    - {x: 1920, y: 0, w: 1920, h: 1080}
    - {x: 3840, y: 0, w: 1920, h: 1080}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: trial
    run: [chromium, "--app=file://~/Projects/Web/devices-2.html"]
    at: {x: 90, y: 140, w: 860, h: 780}
  - id: live
    run: [chromium, "--app=file://~/Projects/Web/devices.html"]
    at: {x: 4800, y: 90, w: 860, h: 780}
  - id: first
    run: [kate, --startanon, Projects/irrigation/config/production.ini]
    at: {x: 1020, y: 60, w: 780, h: 860}
  - id: second
    run: [kate, --startanon, Projects/irrigation/config/production-2.ini]
    at: {x: 3900, y: 150, w: 780, h: 860}
  - id: prices
    run: [meld, Projects/Compare/prices-a.csv, Projects/Compare/prices-b.csv]
    at: {x: 2180, y: 60, w: 1400, h: 940}
scenarios:
  - command: On the left monitor, lock the oldest of the devices that run version 2.4.10
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning]
    targets:
      - {window: trial, role: push button, name: Lock members-east-02}
  - command: On the right monitor, restart the least loaded device of the service that listens on port 8055
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning, cross-window]
    targets:
      - {window: live, role: push button, name: Restart pumps-west-11}
  - command: Split the view of the editor whose file gives the gallery fewer workers
    category: multi-window
    tags: [intent, icon, large, small-icon, reasoning, cross-window]
    targets:
      - {window: second, role: push button, description: Split View}
  - command: Tick the update box of members-west-11 on the left monitor
    category: multi-window
    tags: [intent, icon, large, place, look-alike]
    targets:
      - {window: trial, role: check box, name: Update members-west-11}
  - command: Jump to the next difference between the price lists
    category: single-app
    tags: [intent, icon, named, large, small-icon]
    targets:
      - {window: prices, role: push button, description: Go to the next change}
  - command: Start a fresh comparison
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: prices, role: push button, description: Start a new comparison}
  - command: Pause sensors-west-01 on the right monitor
    category: fallback
    tags: [intent, large, place, look-alike, near-miss]
    absent: true
    disabled: {window: live, role: push button, name: Pause sensors-west-01}
