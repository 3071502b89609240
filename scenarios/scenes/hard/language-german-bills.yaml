version: 1
split: test
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/leaves.png
  language: de_DE
  icons: breeze
windows:
  - id: notes
    run: [pluma, --new-window, Projects/de/Gartenbericht.txt]
    at: {x: 760, y: 720, w: 860, h: 640}
  - id: report
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 60, y: 50, w: 1100, h: 900}
  - id: bills
    run: [chromium, "--app=file://~/Projects/de/table.html"]
    at: {x: 1500, y: 90, w: 900, h: 600}
  - id: settings
    run: [chromium, "--app=file://~/Projects/de/settings.html"]
    at: {x: 1700, y: 860, w: 640, h: 400}
setup:
  - focus: notes
scenarios:
  - command: Öffne das Menü Lesezeichen
    category: single-app
    tags: [quoted, text, language]
    targets:
      - {window: report, role: menu item, name: Lesezeichen}
  - command: Öffne das Menü Bearbeiten in dem Fenster, das die Heizung erwähnt
    category: ambiguous
    tags: [quoted, text, language, by-content]
    targets:
      - {window: notes, role: menu, name: Bearbeiten}
  - command: Drucke im Fenster „Rechnungen“ die offene Rechnung mit dem höchsten Betrag
    category: single-app
    tags: [intent, text, language, named, reasoning]
    targets:
      - {window: bills, role: push button, name: Drucken B-7208}
  - command: Schalte die SMS für den Wochenbericht um
    category: single-app
    tags: [intent, icon, language, look-alike]
    targets:
      - {window: settings, role: check box, name: "SMS: Wochenbericht"}
  - command: Entferne die angehakte Rechnung mit dem früheren Datum
    category: single-app
    tags: [intent, text, language, state, reasoning]
    targets:
      - {window: bills, role: push button, name: Löschen B-7218}
  - command: Gib das Dokument, in dem eine Führung abgesagt wird, auf Papier aus
    category: ambiguous
    tags: [intent, icon, language, by-content, small-icon]
    targets:
      - {window: notes, role: push button, description: Aktuelle Seite drucken}
  - command: Lösche die Rechnung B-7215
    category: fallback
    tags: [intent, language, state, near-miss]
    absent: true
    disabled: {window: bills, role: push button, name: Löschen B-7215}
