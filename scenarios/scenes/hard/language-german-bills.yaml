version: 1
split: test
desktop:
  size: 8160x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 6000, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/leaves.png
  language: de_DE
  icons: breeze
windows:
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/shifts.fods]
    app: libreoffice-calc
    at: {x: 6060, y: 840, w: 2040, h: 1400}
  - id: diagram
    run: [soffice, --nologo, Projects/Drawings/seed-process.fodg]
    app: libreoffice-draw
    at: {x: 3820, y: 1380, w: 2060, h: 1400}
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 20, y: 430, w: 2080, h: 1480}
  - id: notes
    run: [pluma, --new-window, Projects/de/Gartenbericht.txt]
    at: {x: 1060, y: 2600, w: 860, h: 640}
  - id: report
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 360, y: 1930, w: 1100, h: 900}
  - id: bills
    run: [chromium, "--app=file://~/Projects/de/table.html"]
    at: {x: 2340, y: 2090, w: 900, h: 600}
  - id: settings
    run: [chromium, "--app=file://~/Projects/de/settings.html"]
    at: {x: 6030, y: 2830, w: 640, h: 400}
setup:
  - focus: notes
scenarios:
  - command: Öffne das Menü Lesezeichen
    category: single-app
    tags: [quoted, text, language, large]
    targets:
      - {window: report, role: menu item, name: Lesezeichen}
  - command: Öffne das Menü Bearbeiten in dem Fenster, das die Heizung erwähnt
    category: ambiguous
    tags: [quoted, text, language, by-content, large]
    targets:
      - {window: notes, role: menu, name: Bearbeiten}
  - command: Drucke im Fenster „Rechnungen“ die offene Rechnung mit dem höchsten Betrag
    category: single-app
    tags: [intent, text, language, named, reasoning, large]
    targets:
      - {window: bills, role: push button, name: Drucken B-7208}
  - command: Schalte die SMS für den Wochenbericht um
    category: single-app
    tags: [intent, icon, language, look-alike, large]
    targets:
      - {window: settings, role: check box, name: "SMS: Wochenbericht"}
  - command: Entferne die angehakte Rechnung mit dem früheren Datum
    category: single-app
    tags: [intent, text, language, state, reasoning, large]
    targets:
      - {window: bills, role: push button, name: Löschen B-7218}
  - command: Gib das Dokument, in dem eine Führung abgesagt wird, auf Papier aus
    category: ambiguous
    tags: [intent, icon, language, by-content, small-icon, large]
    targets:
      - {window: notes, role: push button, description: Aktuelle Seite drucken}
  - command: Lösche die Rechnung B-7215
    category: fallback
    tags: [intent, language, state, near-miss, large]
    absent: true
    disabled: {window: bills, role: push button, name: Löschen B-7215}
