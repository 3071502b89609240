version: 1
split: dev
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 1200, w: 3840, h: 2160}
    - {x: 3840, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/keys.png
  language: fr_FR
  icons: breeze
windows:
  - id: paper
    run: [soffice, --nologo, Work/Documents/supply-agreement.fodt]
    app: libreoffice-writer
    at: {x: 3860, y: 1750, w: 2060, h: 1440}
  - id: french
    run: [chromium, "--app=file://~/Work/fr/table.html"]
    at: {x: 690, y: 1620, w: 860, h: 580}
  - id: german
    run: [chromium, "--app=file://~/Work/de/table.html"]
    at: {x: 2720, y: 2090, w: 860, h: 580}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, dolphin, --new-window, Work/fr/2025]
    at: {x: 4550, y: 560, w: 760, h: 660}
  - id: memo
    run: [kate, --startanon, Work/fr/Pense-bête.txt]
    at: {x: 200, y: 2480, w: 800, h: 420}
  - id: code
    run: [geany, --new-instance]
    at: {x: 1540, y: 2280, w: 700, h: 800}
setup:
  - click: {window: code, role: menu, name: Affichage}
scenarios:
  - command: Dans le menu ouvert, décoche la première des options cochées
    category: dialog
    tags: [intent, text, language, state, large]
    targets:
      - {window: code, role: check menu item, name: Afficher la marge des marqueurs, state: checked}
  - command: Je veux voir les caractères de retour chariot dans Geany
    category: dialog
    tags: [intent, text, language, large]
    targets:
      - {window: code, role: check menu item, name: Afficher les fins de ligne}
  - command: Supprime de la liste en français la facture qui, selon le pense-bête, a été saisie en double
    category: multi-window
    tags: [intent, text, language, reasoning, cross-window, past-popup, large]
    targets:
      - {window: french, role: push button, name: Supprimer R-5228}
  - command: Dans la liste en allemand, décoche la moins chère des factures cochées
    category: multi-window
    tags: [intent, icon, language, state, reasoning, past-popup, large]
    targets:
      - {window: german, role: check box, name: R-5215, state: checked}
  - command: Look for a file by name in Dolphin
    category: single-app
    tags: [intent, icon, language, small-icon, named, past-popup, large]
    targets:
      - {window: files, role: check box, name: Rechercher}
  - command: Ouvre le menu Fichier de la fenêtre où il est question d'un bon de commande
    category: ambiguous
    tags: [quoted, text, language, by-content, past-popup, large]
    targets:
      - {window: memo, role: menu item, starts: Fichier}
  - command: Supprime la facture de Brumelune SA datée du 9 janvier
    category: fallback
    tags: [intent, language, state, look-alike, near-miss, past-popup, large]
    absent: true
    disabled: {window: french, role: push button, name: Supprimer R-5222}
