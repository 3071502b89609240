version: 1
split: dev
desktop:
  size: 8160x3840
  monitors:
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 6000, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: plan
    run: [inkscape, Work/Drawings/depot-south.svg]
    at: {x: 110, y: 540, w: 1980, h: 1440}
  - id: diagram
    run: [soffice, --nologo, Work/Drawings/order-flow.fodg]
    app: libreoffice-draw
    at: {x: 6080, y: 240, w: 2040, h: 1400}
  - id: paper
    run: [soffice, --nologo, Work/Documents/supply-agreement.fodt]
    app: libreoffice-writer
    at: {x: 2520, y: 1910, w: 2020, h: 1060}
  - id: figures
    run: [soffice, --nologo, Work/Sheets/rota.fods]
    app: libreoffice-calc
    at: {x: 6290, y: 1670, w: 1740, h: 1180}
  - id: north
    run: [chromium, "--app=file://~/Work/Web/invoices.html"]
    at: {x: 2900, y: 910, w: 1240, h: 900}
  - id: south
    run: [chromium, "--app=file://~/Work/Web/invoices-2.html"]
    at: {x: 6910, y: 2900, w: 1240, h: 900}
  - id: code
    run: [kate, --startanon, Work/shop/config/staging.ini]
    at: {x: 270, y: 2470, w: 900, h: 640}
  - id: files
    run: [thunar, Work/Scans]
    at: {x: 4600, y: 1850, w: 1100, h: 800}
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
  - command: In Draw, add a smiley face
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: diagram, role: push button, name: Symbol Shapes}
