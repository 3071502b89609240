version: 1
split: test
desktop:
  size: 5120x1440
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: live
    run: [chromium, "--app=file://~/Projects/Web/devices.html"]
    at: {x: 80, y: 120, w: 860, h: 780}
  - id: trial
    run: [chromium, "--app=file://~/Projects/Web/devices-2.html"]
    at: {x: 4150, y: 520, w: 860, h: 780}
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 1040, y: 200, w: 1500, h: 1000}
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 2620, y: 90, w: 1280, h: 900}
  - id: note
    run: [pluma, --new-window, Projects/Jottings/night-alarms.txt]
    at: {x: 3200, y: 1020, w: 820, h: 380}
scenarios:
  - command: In the device list on the far left, restart the running device that uses the most memory
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place, reasoning]
    targets:
      - {window: live, role: push button, name: Restart members-west-10}
  - command: Open the logs of the device whose alarm is still ringing
    category: multi-window
    tags: [intent, icon, named, large, small-icon, reasoning, cross-window]
    targets:
      - {window: trial, role: push button, name: Logs gallery-east-10}
  - command: Give this slide the layout with a title and six content boxes
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: slides, role: list item, name: "Title, 6 Content"}
  - command: Make a second copy of the current slide
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: slides, role: push button, name: Duplicate Slide}
  - command: Show page thumbnails in the PDF's side panel
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: review, role: page tab, description: Thumbnails}
  - command: Pause pumps-west-01 in the right-hand device list
    category: fallback
    tags: [intent, named, large, place, look-alike, near-miss]
    absent: true
    disabled: {window: trial, role: push button, name: Pause pumps-west-01}
  - command: Start presenting, from the very beginning
    category: single-app
    tags: [intent, icon, large, small-icon]
    targets:
      - {window: slides, role: push button, name: Start from First Slide}
      - {window: slides, role: push button, name: Start from Current Slide}
