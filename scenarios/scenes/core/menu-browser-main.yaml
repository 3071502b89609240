version: 1
split: test
desktop:
  theme: light
  background: "#d8dee4"
  font: Cantarell 10
  frames: Clearlooks
windows:
  - id: notes
    run: [mousepad, --disable-server, Documents/itinerary.txt]
    at: {x: 1200, y: 200, w: 660, h: 600}
  - id: browser
    run: [chromium, "file://~/Web/trains.html"]
    at: {x: 80, y: 60, w: 1080, h: 720}
setup:
  - key: alt+f
scenarios:
  - command: Open a New Incognito window
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: browser, role: menu item, starts: New Incognito window}
  - command: Show the browser's Downloads
    category: dialog
    tags: [quoted, text, named]
    targets:
      - {window: browser, role: menu item, starts: Downloads}
  - command: Print this page
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: browser, role: menu item, starts: Print}
  - command: Go to Settings
    category: dialog
    tags: [quoted, text]
    targets:
      - {window: browser, role: menu item, name: Settings}
  - command: Magnify the page a step
    category: dialog
    tags: [intent, icon]
    targets:
      - {window: browser, role: menu item, name: Make Text Larger}
  - command: Take a photo with the webcam
    category: fallback
    tags: [intent]
    absent: true
