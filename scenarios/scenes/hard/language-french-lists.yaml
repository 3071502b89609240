version: 1
split: dev
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/keys.png
  language: fr_FR
  icons: breeze
windows:
  - id: french
    run: [chromium, "--app=file://~/Work/fr/table.html"]
    at: {x: 40, y: 40, w: 860, h: 580}
  - id: german
    run: [chromium, "--app=file://~/Work/de/table.html"]
    at: {x: 1660, y: 800, w: 860, h: 580}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, dolphin, --new-window, Work/fr/2025]
    at: {x: 1740, y: 50, w: 760, h: 660}
  - id: memo
    run: [kate, --startanon, Work/fr/Pense-bête.txt]
    at: {x: 60, y: 860, w: 800, h: 420}
  - id: code
    run: [geany, --new-instance]
    at: {x: 930, y: 260, w: 700, h: 800}
setup:
  - click: {window: code, role: menu, name: Affichage}
scenarios:
  - command: Dans le menu ouvert, décoche la première des options cochées
    category: dialog
    tags: [intent, text, language, state]
    targets:
      - {window: code, role: check menu item, name: Afficher la marge des marqueurs, state: checked}
  - command: Je veux voir les caractères de retour chariot dans Geany
    category: dialog
    tags: [intent, text, language]
    targets:
      - {window: code, role: check menu item, name: Afficher les fins de ligne}
  - command: Supprime de la liste en français la facture qui, selon le pense-bête, a été saisie en double
    category: multi-window
    tags: [intent, text, language, reasoning, cross-window, past-popup]
    targets:
      - {window: french, role: push button, name: Supprimer R-5228}
  - command: Dans la liste en allemand, décoche la moins chère des factures cochées
    category: multi-window
    tags: [intent, icon, language, state, reasoning, past-popup]
    targets:
      - {window: german, role: check box, name: R-5215, state: checked}
  - command: Look for a file by name in Dolphin
    category: single-app
    tags: [intent, icon, language, small-icon, named, past-popup]
    targets:
      - {window: files, role: check box, name: Rechercher}
  - command: Ouvre le menu Fichier de la fenêtre où il est question d'un bon de commande
    category: ambiguous
    tags: [quoted, text, language, by-content, past-popup]
    targets:
      - {window: memo, role: menu item, starts: Fichier}
  - command: Supprime la facture de Brumelune SA datée du 9 janvier
    category: fallback
    tags: [intent, language, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: french, role: push button, name: Supprimer R-5222}
