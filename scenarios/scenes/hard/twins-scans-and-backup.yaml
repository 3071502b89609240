version: 1
split: dev
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 0, w: 3840, h: 2160}
    - {x: 0, y: 2160, w: 3840, h: 2160}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: figures
    run: [soffice, --nologo, Work/Sheets/budget.fods]
    app: libreoffice-calc
    at: {x: 680, y: 2210, w: 2040, h: 1460}
  - id: scans
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/Scans]
    at: {x: 480, y: 1100, w: 775, h: 920}
  - id: backup
    run: [engrampa, Work/scans-backup.zip]
    at: {x: 1930, y: 230, w: 800, h: 1180}
  - id: source
    run: [env, QT_STYLE_OVERRIDE=fusion, "XDG_CONFIG_DIRS=~/.config/whole-rows", dolphin, --new-window, Work/shop/src]
    at: {x: 2770, y: 2620, w: 775, h: 920}
  - id: log
    run: [mousepad, --disable-server, Work/shop/logs/2025-03-12.log]
    at: {x: 1080, y: 1320, w: 600, h: 560}
  - id: code
    run: [kate, --startanon, Work/shop/src/invoice.c, Work/shop/src/invoices.c, Work/shop/src/invoice_v2.c, Work/shop/src/invoice_store.c, Work/shop/src/invoice.h]
    at: {x: 2165, y: 180, w: 1000, h: 1300}
setup:
  - click: {window: code, role: menu item, name: Edit}
scenarios:
  - command: Paste something that I copied earlier, from a list
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: code, role: menu item, name: Clipboard History Paste}
  - command: Search across many files at once
    category: dialog
    tags: [intent, text, look-alike, large]
    targets:
      - {window: code, role: menu item, name: Find in Files}
      - {window: code, role: check box, name: Search}
  - command: In the Scans folder, select the one receipt file from January that the backup lacks
    category: single-app
    tags: [intent, text, named, reasoning, cross-window, look-alike, partly-covered, large, past-popup]
    targets:
      - window: scans
        box: {x: 744, y: 1769, w: 336, h: 21}
        expect: [{widget: {window: scans, role: label, starts: receipt-2025-01-final2.txt}}]
  - command: In the archive, select invoices-2025-02-signed.txt
    category: single-app
    tags: [quoted, text, look-alike, partly-covered, large, past-popup]
    targets:
      - window: backup
        box: {x: 1932, y: 947, w: 233, h: 34}
        expect: [{widget: {window: backup, role: statusbar}, contains: "694 bytes"}]
  - command: Show the right-hand file manager as icons
    category: multi-window
    tags: [intent, icon, place, large, past-popup]
    targets:
      - {window: source, role: check box, name: Icons}
  - command: Select invoice-2025-03-final.txt
    category: ambiguous
    tags: [quoted, text, any-of, look-alike, large, past-popup]
    targets:
      - window: scans
        box: {x: 744, y: 1391, w: 336, h: 21}
        expect: [{widget: {window: scans, role: label, starts: invoice-2025-03-final.txt}}]
      - window: backup
        box: {x: 1932, y: 641, w: 233, h: 34}
        expect: [{widget: {window: backup, role: statusbar}, contains: "745 bytes"}]
  - command: Select invoice-2025-02-signed.txt
    category: fallback
    tags: [quoted, look-alike, large, near-miss]
    absent: true
  - command: Put the text at the top of its cell in Calc
    category: single-app
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: figures, role: push button, name: Align Top}
