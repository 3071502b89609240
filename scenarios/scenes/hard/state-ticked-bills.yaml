version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: east
    run: [chromium, "--app=file://~/Projects/Web/bills.html"]
    at: {x: 2460, y: 100, w: 1240, h: 940}
  - id: west
    run: [chromium, "--app=file://~/Projects/Web/bills-2.html"]
    at: {x: 140, y: 1100, w: 1240, h: 940}
  - id: report
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 2300, y: 1180, w: 1300, h: 860}
  - id: code
    run: [kate, --startanon, Projects/irrigation/src/valve.c]
    at: {x: 700, y: 140, w: 1100, h: 800}
setup:
  - click: {window: code, role: menu item, name: View}
  - click: {window: code, role: menu item, name: Show Non-Printable Spaces}
  - click: {window: code, role: menu item, name: View}
scenarios:
  - command: Switch off the one option that is ticked in the open menu
    category: dialog
    tags: [intent, text, large, state]
    targets:
      - {window: code, role: menu item, name: Show Non-Printable Spaces}
  - command: Have Kate pick up changes on disk by itself
    category: dialog
    tags: [intent, text, large, named]
    targets:
      - {window: code, role: menu item, name: Auto Reload Document}
  - command: Flag the smallest of the ticked bills on the East page
    category: multi-window
    tags: [intent, icon, large, state, reasoning, small-icon, past-popup]
    targets:
      - {window: east, role: push button, name: Flag BG-73689}
  - command: In West, archive the ticked bill that falls due first
    category: multi-window
    tags: [intent, icon, large, state, reasoning, small-icon, past-popup]
    targets:
      - {window: west, role: push button, name: Archive BG-73711}
  - command: Chase the one ticked East bill that can still be chased
    category: multi-window
    tags: [intent, text, large, state, reasoning, past-popup]
    targets:
      - {window: east, role: push button, name: Remind BG-73705}
  - command: Open the Tools menu in the window that reports visitor numbers
    category: ambiguous
    tags: [quoted, text, large, by-content, past-popup]
    targets:
      - {window: report, role: menu item, name: Tools}
  - command: Delete the ticked bill from Vexley Pumps East
    category: fallback
    tags: [intent, large, state, small-icon, near-miss, past-popup]
    absent: true
    disabled: {window: west, role: push button, name: Delete BG-73731}
