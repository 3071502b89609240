version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: dark
  background: "#33261f"
  font: DejaVu Sans 10
  frames: Onyx-Citrus
windows:
  - id: browser
    run: [chromium, "file://~/Web/router.html"]
    at: {x: 40, y: 60, w: 1000, h: 760}
  - id: files
    run: [thunar, Pictures]
    at: {x: 1080, y: 60, w: 800, h: 480}
  - id: terminal
    run: [xfce4-terminal, --disable-server, --title=Terminal, -x, bash]
    at: {x: 1080, y: 580, w: 800, h: 420}
setup:
  - type: cat Documents/todo.txt
  - key: enter
scenarios:
  - command: Reveal the Wi-Fi password
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Show passphrase}
  - command: Reboot the router
    category: single-app
    tags: [quoted, text, named]
    targets:
      - {window: browser, role: push button, name: Reboot}
  - command: Go to Port forwarding
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: link, name: Port forwarding}
  - command: Lock the admin console
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: browser, role: push button, name: Lock the console}
  - command: Switch on the Guest network
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: check box, name: Guest network}
  - command: Search for a file in the file manager
    category: single-app
    tags: [intent, icon, named]
    targets:
      - {window: files, role: toggle button, name: Search for Files...}
  - command: Like this song
    category: fallback
    tags: [intent]
    absent: true
