version: 1
split: test
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 0, w: 3840, h: 2160}
    - {x: 0, y: 2160, w: 3840, h: 2160}
  wallpaper: Wallpapers/leaves.png
  language: fr_FR
windows:
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 130, y: 2260, w: 1800, h: 1280}
  - id: plan
    run: [inkscape, Projects/Drawings/garden-east.svg]
    at: {x: 160, y: 70, w: 1920, h: 1280}
  - id: memo
    run: [pluma, --new-window, Projects/fr/Message du matin.txt]
    at: {x: 2790, y: 590, w: 1000, h: 960}
  - id: sheet
    run: [soffice, --nologo, Projects/fr/Factures.fods]
    app: libreoffice-calc
    at: {x: 1970, y: 3100, w: 1400, h: 760}
  - id: list
    run: [chromium, "--app=file://~/Projects/fr/table.html"]
    at: {x: 1490, y: 1400, w: 920, h: 600}
  - id: settings
    run: [chromium, "--app=file://~/Projects/fr/settings.html"]
    at: {x: 570, y: 3610, w: 640, h: 400}
setup:
  - focus: memo
  - key: "ctrl+h"
  - click: {window: memo, role: check box, name: Respecter la casse}
scenarios:
  - command: Dans la boîte de remplacement, décoche la plus haute des cases cochées
    category: dialog
    tags: [intent, text, large, language, state]
    targets:
      - {window: memo, role: check box, name: Respecter la casse, state: checked}
  - command: Fais chercher en remontant vers le début du texte
    category: dialog
    tags: [intent, text, large, language]
    targets:
      - {window: memo, role: check box, name: Rechercher en arrière, state: unchecked}
  - command: Imprime la facture qui doit être postée
    category: single-app
    tags: [intent, text, large, language, reasoning, cross-window, look-alike, past-popup]
    targets:
      - {window: list, role: push button, name: Imprimer B-7222}
  - command: Dans Calc, sélectionne la date de la plus petite facture impayée
    category: single-app
    tags: [intent, text, large, language, reasoning, named, past-popup]
    targets:
      - {window: sheet, cell: C10}
  - command: Active le courriel pour le seul événement qui n'a aucune case cochée
    category: single-app
    tags: [intent, icon, large, language, state, past-popup]
    targets:
      - {window: settings, role: check box, name: "Courriel: Stock faible", state: unchecked}
  - command: Ouvre le menu Outils de la fenêtre où figure B-7108
    category: ambiguous
    tags: [quoted, text, large, language, by-content, past-popup]
    targets:
      - {window: sheet, role: menu, name: Outils}
  - command: Préviens-moi aussi par SMS à chaque nouvelle commande
    category: fallback
    tags: [intent, large, language, state, near-miss, past-popup]
    absent: true
    disabled: {window: settings, role: check box, name: "SMS: Nouvelle commande"}
