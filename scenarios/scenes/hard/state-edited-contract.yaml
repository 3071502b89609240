version: 1
split: dev
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 1200, w: 3840, h: 2160}
    - {x: 3840, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/leaves.png
  icons: breeze
windows:
  - id: first
    run: [soffice, --nologo, Work/Documents/supply-agreement.fodt]
    app: libreoffice-writer
    at: {x: 190, y: 1450, w: 1350, h: 900}
  - id: second
    run: [soffice, --nologo, Work/Documents/supply-agreement-2.fodt]
    app: libreoffice-writer
    at: {x: 4070, y: 910, w: 1350, h: 900}
  - id: rights
    run: [chromium, "--app=file://~/Work/Web/permissions.html"]
    at: {x: 1750, y: 1960, w: 1150, h: 800}
  - id: code
    run: [kate, --startanon, Work/shop/src/basket.c, Work/shop/src/baskets.c, Work/shop/src/basket_v2.c, Work/shop/src/basket_store.c, Work/shop/src/basket.h]
    at: {x: 4740, y: 2510, w: 1100, h: 700}
setup:
  - focus: second
  - type: "Draft "
  - click: {window: second, role: toggle button, name: Formatting Marks}
  - focus: code
  - click: {window: code, role: page tab, name: basket.c}
  - type: x
  - click: {window: code, role: page tab, name: basket_v2.c}
scenarios:
  - command: Take back the last edit in whichever contract has one to take back
    category: multi-window
    tags: [intent, icon, large, state, small-icon]
    targets:
      - {window: second, role: push button, name: Undo}
  - command: Show paragraph marks in the contract that is not showing them
    category: multi-window
    tags: [intent, icon, large, state, small-icon]
    targets:
      - {window: first, role: toggle button, name: Formatting Marks}
  - command: Show the source file that I changed but have not saved
    category: single-app
    tags: [intent, text, large, state, look-alike]
    targets:
      - {window: code, role: page tab, name: basket.c}
  - command: Revoke Delete from the one person in Finance who can both share and delete
    category: single-app
    tags: [intent, icon, large, state, reasoning]
    targets:
      - {window: rights, role: check box, name: "Delete: Ysolde Quillweather", state: checked}
  - command: Open the File menu
    category: ambiguous
    tags: [quoted, text, large, by-focus]
    targets:
      - {window: code, role: menu item, name: File}
  - command: Kick out the admin who works in the warehouse
    category: single-app
    tags: [intent, text, large, state, reasoning]
    targets:
      - {window: rights, role: push button, name: Remove Brom Quillweather}
  - command: Take away Corwin Quillweather's right to approve
    category: fallback
    tags: [intent, large, state, look-alike, near-miss]
    absent: true
    disabled: {window: rights, role: check box, name: "Approve: Corwin Quillweather"}
