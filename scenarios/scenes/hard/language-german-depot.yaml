version: 1
split: dev
desktop:
  size: 6000x3840
  monitors:
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 0, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/panels.png
  language: de_DE
windows:
  - id: paper
    run: [soffice, --nologo, Work/Documents/quarterly-report.fodt]
    app: libreoffice-writer
    at: {x: 30, y: 2180, w: 2080, h: 1420}
  - id: sheet
    run: [soffice, --nologo, Work/de/Rechnungen.fods]
    app: libreoffice-calc
    at: {x: 620, y: 1000, w: 1350, h: 760}
  - id: list
    run: [chromium, "--app=file://~/Work/de/table.html"]
    at: {x: 5070, y: 1330, w: 900, h: 600}
  - id: settings
    run: [chromium, "--app=file://~/Work/de/settings.html"]
    at: {x: 4330, y: 2480, w: 640, h: 400}
  - id: memo
    run: [mousepad, --disable-server, Work/de/Telefonnotiz.txt]
    at: {x: 2700, y: 1870, w: 900, h: 820}
setup:
  - key: "ctrl+r"
  - click: {window: memo, role: check box, name: Nur vollständige Wörter berücksichtigen}
scenarios:
  - command: Entferne im Suchdialog das untere der beiden Häkchen
    category: dialog
    tags: [intent, text, large, language, state]
    targets:
      - {window: memo, role: check box, name: Nur vollständige Wörter berücksichtigen, state: checked}
  - command: Die Suche soll „montag“ und „Montag“ auseinanderhalten
    category: dialog
    tags: [intent, text, large, language]
    targets:
      - {window: memo, role: check box, name: Groß-/Kleinschreibung beachten, state: unchecked}
  - command: Drucke die Rechnung, die laut Notiz beanstandet wurde
    category: single-app
    tags: [intent, text, large, language, reasoning, cross-window, past-popup]
    targets:
      - {window: list, role: push button, name: Drucken R-5234}
  - command: Markiere in Calc den Betrag der ältesten noch offenen Rechnung
    category: single-app
    tags: [intent, text, large, language, reasoning, named, past-popup]
    targets:
      - {window: sheet, cell: D9}
  - command: Schalte die SMS bei der untersten Meldung ab, die per E-Mail nicht verschickt wird
    category: single-app
    tags: [intent, icon, large, language, state, reasoning, past-popup]
    targets:
      - {window: settings, role: check box, name: "SMS: Geringer Bestand", state: checked}
  - command: Öffne das Menü Datei in dem Fenster, das die Rechnung R-5117 enthält
    category: ambiguous
    tags: [quoted, text, large, language, by-content, past-popup]
    targets:
      - {window: sheet, role: menu, name: Datei}
  - command: Lösche die Rechnung von Knisterbach Süd vom 8. März über 6,187.45
    category: fallback
    tags: [intent, large, language, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: list, role: push button, name: Löschen R-5213}
