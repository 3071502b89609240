version: 1
split: dev
desktop:
  background: "#56687a"
windows:
  - id: router
    run: [chromium, "file://~/Web/router.html"]
    at: {x: 40, y: 80, w: 900, h: 720}
  - id: signup
    run: [chromium, "file://~/Web/signup.html"]
    at: {x: 1000, y: 240, w: 860, h: 760}
tasks:
  - name: guest-network
    goal: Name the wireless network and let guests use it
    category: multi-window
    steps:
      - command: Click Network name on the router's page
        targets: [{window: router, role: entry, name: Network name}]
        then:
          - type: Attic
        expect:
          - {widget: {window: router, role: entry, name: Network name}, text: Attic}
      - command: Give visitors a wireless network of their own
        targets: [{window: router, role: check box, name: Guest network}]
        expect:
          - {widget: {window: router, role: check box, name: Guest network}, state: checked}
      - command: Save the wireless settings
        targets: [{window: router, role: push button, name: Save}]
        expect:
          - {widget: {window: router, role: static, name: Settings saved | Attic | Guest network}}
  - name: show-the-password
    goal: Reveal the password in the right one of two forms
    category: multi-window
    steps:
      - command: Make the password visible on the sign-up page
        targets: [{window: signup, role: push button, name: Show password}]
        expect:
          - {widget: {window: signup, role: static, name: "Show password: done"}}
