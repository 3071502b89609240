version: 1
split: test
desktop:
  size: 2560x1440
  theme: dark
  background: "#101828"
  font: DejaVu Sans 9
  frames: Onyx
windows:
  - id: browser
    run: [chromium, "file://~/Web/chat.html"]
    at: {x: 1500, y: 60, w: 1000, h: 900}
  - id: code
    run: [geany, --new-instance, Code/primes.c]
    at: {x: 50, y: 50, w: 1400, h: 950}
  - id: shell
    run: [qterminal, -e, bash]
    at: {x: 360, y: 900, w: 1100, h: 480}
setup:
  - type: wc -l Code/*
  - key: enter
scenarios:
  - command: Attach a file to my message
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Attach file}
  - command: Start a video call with the channel
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Start video call}
  - command: Go to the design channel in the chat
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: browser, role: link, name: design}
  - command: Open the Build menu in Geany
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: code, role: menu, name: Build}
  - command: Open the Actions menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: shell, role: menu item, name: Actions}
  - command: Add a slide to the presentation
    category: fallback
    tags: [intent]
    absent: true
