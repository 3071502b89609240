version: 1
split: dev
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 2160, w: 3840, h: 2160}
    - {x: 0, y: 0, w: 3840, h: 2160}
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: diagram
    run: [soffice, --nologo, Work/Drawings/order-flow.fodg]
    app: libreoffice-draw
    at: {x: 20, y: 2330, w: 1720, h: 1440}
  - id: paper
    run: [soffice, --nologo, Work/Documents/quarterly-report.fodt]
    app: libreoffice-writer
    at: {x: 2000, y: 80, w: 1820, h: 1140}
  - id: figures
    run: [soffice, --nologo, Work/Sheets/budget.fods]
    app: libreoffice-calc
    at: {x: 30, y: 20, w: 1860, h: 1060}
  - id: rights
    run: [chromium, "--app=file://~/Work/Web/permissions.html"]
    at: {x: 830, y: 1110, w: 1150, h: 800}
  - id: code
    run: [kate, --startanon, Work/shop/src/refund.c, Work/shop/src/refunds.c, Work/shop/src/refund_v2.c, Work/shop/src/refund_store.c, Work/shop/src/refund.h]
    at: {x: 2220, y: 1270, w: 1100, h: 620}
  - id: notes
    run: [mousepad, --disable-server, Work/Compare/terms-a.txt]
    at: {x: 1810, y: 2680, w: 900, h: 660}
setup:
  - click: {window: code, role: page tab, name: refunds.c}
  - type: x
  - click: {window: code, role: page tab, name: refund_store.c}
  - focus: notes
  - key: "ctrl+r"
  - click: {window: notes, role: check box, name: Match case}
  - click: {window: notes, role: check box, name: Wrap around}
  - click: {window: notes, role: check box, name: Regular expression}
scenarios:
  - command: In the search options, clear the upper of the two ticks
    category: dialog
    tags: [intent, text, state, large]
    targets:
      - {window: notes, role: check box, name: Match case, state: checked}
  - command: Don't stop searching at the end of the file
    category: dialog
    tags: [intent, text, state, large]
    targets:
      - {window: notes, role: check box, name: Wrap around, state: unchecked}
  - command: Go to the Kate tab that has unsaved changes
    category: single-app
    tags: [intent, text, state, look-alike, named, past-popup, large]
    targets:
      - {window: code, role: page tab, name: refunds.c}
  - command: Take admin rights from the admin who has been away longest
    category: single-app
    tags: [intent, icon, state, reasoning, past-popup, large]
    targets:
      - {window: rights, role: check box, name: "Admin: Odaline Pemberlark", state: checked}
  - command: One person cannot even view. Let them
    category: single-app
    tags: [intent, icon, state, past-popup, large]
    targets:
      - {window: rights, role: check box, name: "View: Tessaly Pemberlark", state: unchecked}
  - command: Open the View menu of the editor that shows C code
    category: ambiguous
    tags: [quoted, text, by-content, past-popup, large]
    targets:
      - {window: code, role: menu item, name: View}
  - command: Allow Odaline Quillweather to share
    category: fallback
    tags: [intent, state, look-alike, near-miss, past-popup, large]
    absent: true
    disabled: {window: rights, role: check box, name: "Share: Odaline Quillweather"}
  - command: Copy this paragraph's look with the paintbrush in Writer
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: paper, role: push button, name: Clone}
