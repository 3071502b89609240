version: 1
split: dev
desktop:
  size: 2560x1440
  theme: dark
  background: "#1b2230"
  font: Liberation Sans 11
  frames: Onyx-Citrus
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/labelled:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: prod
    run: [chromium, "file://~/Web/dashboard-production.html"]
    at: {x: 40, y: 75, w: 1180, h: 780}
  - id: stage
    run: [chromium, "file://~/Web/dashboard-staging.html"]
    at: {x: 1260, y: 134, w: 1200, h: 760}
  - id: log
    run: [xfce4-terminal, --disable-server, --title=errors.log, -x, tail, -n, "40", -f, Projects/site/errors.log]
    at: {x: 700, y: 914, w: 1000, h: 468}
scenarios:
  - command: Roll back production
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: prod, role: push button, name: Roll back}
  - command: Deploy to staging
    category: multi-window
    tags: [quoted, text, named]
    targets:
      - {window: stage, role: push button, name: Deploy}
  - command: Open Logs for the environment where orders is degraded
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: prod, role: link, name: Logs}
  - command: Refresh the staging numbers without reloading the page
    category: multi-window
    tags: [intent, icon, named]
    targets:
      - {window: stage, role: push button, name: Refresh data}
  - command: Restart workers on the one that only gets 37 requests a second
    category: multi-window
    tags: [quoted, text]
    targets:
      - {window: stage, role: push button, name: Restart workers}
  - command: Open the Tabs menu
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: log, role: menu, name: Tabs}
