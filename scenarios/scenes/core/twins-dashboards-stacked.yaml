version: 1
split: test
desktop:
  size: 3840x2160
  scale: 2
  theme: dark
  background: "#262626"
  font: DejaVu Sans 9
  frames: Clearlooks
windows:
  - id: chat
    run: [chromium, "--app=file://~/Web/chat.html"]
    at: {x: 1130, y: 120, w: 760, h: 800}
  - id: prod
    run: [chromium, "--app=file://~/Web/dashboard-production.html"]
    at: {x: 30, y: 10, w: 1050, h: 520}
  - id: stage
    run: [chromium, "--app=file://~/Web/dashboard-staging.html"]
    at: {x: 70, y: 545, w: 1030, h: 520}
scenarios:
  - command: Show me the production traces
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: prod, role: link, name: Traces}
  - command: Download the report for the environment with 4.7% errors
    category: multi-window
    tags: [intent, icon]
    targets:
      - {window: prod, role: push button, name: Download report}
  - command: See how much staging is costing us
    category: multi-window
    tags: [intent, text, named]
    targets:
      - {window: stage, role: link, name: Billing}
  - command: Restart workers where latency is over 300 ms
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: prod, role: push button, name: Restart workers}
  - command: Undo the last production release
    category: multi-window
    tags: [intent, text, named]
    targets:
      - {window: prod, role: push button, name: Roll back}
  - command: Switch to the design channel
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: chat, role: link, name: design}
