version: 1
split: dev
desktop:
  theme: dark
  background: "#1b1f27"
  font: Liberation Sans 11
  frames: Artwiz-boxed
windows:
  - id: browser
    run: [chromium, "file://~/Web/signup.html"]
    maximised: true
scenarios:
  - command: Tick I accept the terms
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: check box, name: I accept the terms}
  - command: Create account
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: browser, role: push button, name: Create account}
  - command: Let me see the password I'm typing
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: browser, role: push button, name: Show password}
  - command: I already have an account, sign me in
    category: single-app
    tags: [intent, text]
    targets:
      - {window: browser, role: link, name: Log in}
  - command: Make the selected cell bold
    category: fallback
    tags: [intent]
    absent: true
