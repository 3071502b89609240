version: 1
split: dev
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: north
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 120, y: 120, w: 1240, h: 900}
  - id: south
    run: [chromium, "--app=file://~/Work/Web/invoices-2.html"]
    at: {x: 2440, y: 1120, w: 1240, h: 900}
  - id: code
    run: [kate, --startanon, Work/shop/config/staging.ini]
    at: {x: 400, y: 1300, w: 900, h: 640}
  - id: files
    run: [thunar, Work/Scans]
    at: {x: 1900, y: 140, w: 1100, h: 800}
setup:
  - click: {window: files, role: menu, name: View}
scenarios:
  - command: Clear the only tick in the open menu
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: files, role: check menu item, name: Menubar, state: checked}
  - command: I want two panes in the file manager
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: files, role: check menu item, name: Split View}
  - command: On the North page, download the ticked invoice with the earliest due date
    category: multi-window
    tags: [intent, icon, large, state, reasoning, small-icon, past-popup]
    targets:
      - {window: north, role: push button, name: Download INV-20945}
  - command: Untick the South invoice that has already been paid
    category: multi-window
    tags: [intent, icon, large, state, reasoning, past-popup]
    targets:
      - {window: south, role: check box, name: Select INV-20973, state: checked}
  - command: Make a copy of South's ticked invoice that is in dispute
    category: multi-window
    tags: [intent, icon, large, state, reasoning, small-icon, past-popup]
    targets:
      - {window: south, role: push button, name: Duplicate INV-20983}
  - command: Open the Edit menu in the window with the staging configuration
    category: ambiguous
    tags: [quoted, text, large, by-content, past-popup]
    targets:
      - {window: code, role: menu item, name: Edit}
  - command: Send a reminder for INV-20944 on the North page
    category: fallback
    tags: [intent, large, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: north, role: push button, name: Remind INV-20944}
