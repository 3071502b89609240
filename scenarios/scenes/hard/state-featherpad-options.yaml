version: 1
split: dev
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: staging
    run: [chromium, "--app=file://~/Work/Web/feature-switches.html"]
    at: {x: 1620, y: 30, w: 900, h: 580}
  - id: production
    run: [chromium, "--app=file://~/Work/Web/feature-switches-2.html"]
    at: {x: 60, y: 800, w: 900, h: 580}
  - id: code
    run: [kate, --startanon, Work/shop/src/invoice.c, Work/shop/src/invoices.c, Work/shop/src/invoice_v2.c, Work/shop/src/invoice_store.c, Work/shop/src/invoice.h]
    at: {x: 1400, y: 790, w: 1100, h: 600}
  - id: editor
    run: [featherpad]
    at: {x: 520, y: 40, w: 900, h: 720}
setup:
  - click: {window: code, role: page tab, name: invoice_v2.c}
  - focus: editor
  - key: "ctrl+shift+p"
  - click: {window: editor, role: check box, name: Do not show toolbar}
scenarios:
  - command: I want the row of buttons back in the empty editor
    category: dialog
    tags: [intent, text, state]
    targets:
      - {window: editor, role: check box, name: Do not show toolbar, state: checked}
  - command: Of the options that begin with Remember, tick the one that is off
    category: dialog
    tags: [intent, text, state]
    targets:
      - {window: editor, role: check box, name: Remember window position on closing, state: unchecked}
  - command: Clear the lowest tick that is showing in the preferences
    category: dialog
    tags: [intent, text, state]
    targets:
      - {window: editor, role: check box, name: Always show status bar, state: checked}
  - command: Bring the Accounts group on Staging into line with Production
    category: multi-window
    tags: [intent, text, state, reasoning, cross-window, past-popup]
    targets:
      - {window: staging, role: check box, name: "Accounts: Text codes", state: checked}
  - command: Copy Staging's basket settings to Production; just one differs
    category: multi-window
    tags: [intent, text, state, reasoning, cross-window, past-popup]
    targets:
      - {window: production, role: check box, name: "Basket: Stock warning", state: unchecked}
  - command: In Kate, go to the tab just left of the active one
    category: single-app
    tags: [intent, text, state, named, past-popup]
    targets:
      - {window: code, role: page tab, name: invoices.c}
  - command: On Staging, switch Photo search off
    category: fallback
    tags: [quoted, state, near-miss, past-popup]
    absent: true
    disabled: {window: staging, role: check box, name: "Search: Photo search"}
