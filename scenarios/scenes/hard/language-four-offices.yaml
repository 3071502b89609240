version: 1
split: test
desktop:
  size: 3840x2160
  wallpaper: Wallpapers/panels.png
windows:
  - id: german
    run: [chromium, "--app=file://~/Projects/de/table.html"]
    at: {x: 160, y: 140, w: 900, h: 600}
  - id: arabic
    run: [chromium, "--app=file://~/Projects/ar/table.html"]
    at: {x: 2760, y: 200, w: 920, h: 660}
  - id: russian
    run: [chromium, "--app=file://~/Projects/ru/table.html"]
    at: {x: 260, y: 1340, w: 940, h: 600}
  - id: japanese
    run: [chromium, "--app=file://~/Projects/ja/table.html"]
    at: {x: 2700, y: 1300, w: 880, h: 640}
  - id: files
    run: [env, LANG=de_DE.UTF-8, thunar, Projects/de/2025]
    at: {x: 1400, y: 640, w: 1000, h: 760}
setup:
  - click: {window: files, role: menu, name: Ansicht}
scenarios:
  - command: Affiche deux dossiers côte à côte dans le gestionnaire de fichiers
    category: dialog
    tags: [intent, text, large, language]
    targets:
      - {window: files, role: check menu item, name: Geteilte Ansicht}
  - command: Show the files as a list with sizes and dates
    category: dialog
    tags: [intent, text, large, language]
    targets:
      - {window: files, role: check menu item, name: Listenansicht}
  - command: Print the cancelled invoice in the Arabic list
    category: multi-window
    tags: [intent, text, large, language, reasoning, past-popup]
    targets:
      - {window: arabic, role: push button, name: طباعة B-7203}
  - command: Öffne in der japanischen Liste die teuerste stornierte Rechnung
    category: multi-window
    tags: [intent, text, large, language, reasoning, past-popup]
    targets:
      - {window: japanese, role: push button, name: 開く B-7235}
  - command: 在俄文列表里，取消勾选那张已经付款的发票
    category: multi-window
    tags: [intent, icon, large, language, state, reasoning, past-popup]
    targets:
      - {window: russian, role: check box, name: B-7214, state: checked}
  - command: Delete the smaller of the two unpaid invoices from Zirbelfunk AG
    category: multi-window
    tags: [intent, text, large, language, reasoning, look-alike, past-popup]
    targets:
      - {window: german, role: push button, name: Löschen B-7234}
  - command: Supprime la facture B-7220 de la liste en russe
    category: fallback
    tags: [intent, large, language, state, near-miss, past-popup]
    absent: true
    disabled: {window: russian, role: push button, name: Удалить B-7220}
