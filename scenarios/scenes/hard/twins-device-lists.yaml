version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 1200, w: 3840, h: 2160}
    - {x: 3840, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/pebbles.png
  icons: breeze
windows:
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 3970, y: 2090, w: 2000, h: 1420}
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 1580, y: 1220, w: 2060, h: 1280}
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 3960, y: 50, w: 1960, h: 1060}
  - id: trial
    run: [chromium, "--app=file://~/Projects/Web/devices-2.html"]
    at: {x: 460, y: 1400, w: 760, h: 770}
  - id: live
    run: [chromium, "--app=file://~/Projects/Web/devices.html"]
    at: {x: 4270, y: 1240, w: 760, h: 770}
  - id: log
    run: [kate, --startanon, Projects/irrigation/logs/2025-03-12.log, Projects/irrigation/logs/2025-03-13.log, Projects/irrigation/logs/2025-03-14.log]
    at: {x: 1280, y: 2540, w: 840, h: 760}
setup:
  - click: {window: log, role: menu item, name: Edit}
scenarios:
  - command: I want to substitute one word for another
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: log, role: menu item, name: Replace...}
  - command: Show the choice of input modes, such as vi
    category: dialog
    tags: [quoted, text, large]
    targets:
      - {window: log, role: menu item, name: Input Modes}
  - command: Restart tickets-east-10 where it has failed
    category: multi-window
    tags: [intent, icon, state, look-alike, past-popup, large]
    targets:
      - {window: trial, role: push button, name: Restart tickets-east-10}
  - command: gallery-west-02 is in both lists. Lock the older one
    category: multi-window
    tags: [intent, icon, reasoning, cross-window, look-alike, past-popup, large]
    targets:
      - {window: trial, role: push button, name: Lock gallery-west-02}
  - command: In the left-hand list, delete the device on the third row from the bottom
    category: multi-window
    tags: [intent, icon, place, small-icon, past-popup, large]
    targets:
      - {window: trial, role: push button, name: Delete tickets-east-11}
  - command: In the list on the right, tick Update for sensors-west-11
    category: multi-window
    tags: [intent, icon, place, look-alike, past-popup, large]
    targets:
      - {window: live, role: check box, name: Update sensors-west-11, state: unchecked}
  - command: Pause pumps-west-02
    category: fallback
    tags: [intent, look-alike, near-miss, large]
    absent: true
    disabled: {window: trial, role: push button, name: Pause pumps-west-02}
  - command: Add a speech bubble to the diagram in Draw
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: diagram, role: push button, name: Callout Shapes}
