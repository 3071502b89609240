version: 1
split: test
desktop:
  size: 2560x1440
  background: "#55604f"
  language: ru_RU
  icons: breeze
windows:
  - id: memo
    run: [pluma, --new-window, Projects/ru/Записка.txt]
    at: {x: 30, y: 300, w: 800, h: 900}
  - id: russian
    run: [chromium, "--app=file://~/Projects/ru/table.html"]
    at: {x: 1620, y: 40, w: 900, h: 600}
  - id: french
    run: [chromium, "--app=file://~/Projects/fr/table.html"]
    at: {x: 1640, y: 760, w: 880, h: 600}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, dolphin, --new-window, Projects/ru/2025]
    at: {x: 860, y: 80, w: 730, h: 680}
setup:
  - focus: memo
  - key: "ctrl+h"
  - click: {window: memo, role: check box, name: Только полные слова}
scenarios:
  - command: Пусть поиск находит и части слов
    category: dialog
    tags: [intent, text, language]
    targets:
      - {window: memo, role: check box, name: Только полные слова, state: checked}
  - command: В окне замены отметь самый нижний из неотмеченных флажков
    category: dialog
    tags: [intent, text, language, state]
    targets:
      - {window: memo, role: check box, name: Обратный поиск, state: unchecked}
  - command: Удали из русского списка счёт, который, судя по записке, выставлен дважды
    category: multi-window
    tags: [intent, text, language, reasoning, cross-window, past-popup]
    targets:
      - {window: russian, role: push button, name: Удалить B-7225}
  - command: Во французском списке распечатай самый крупный неоплаченный счёт Mirlibelle Ouest
    category: multi-window
    tags: [intent, text, language, reasoning, look-alike, past-popup]
    targets:
      - {window: french, role: push button, name: Imprimer B-7225}
  - command: Открой меню «Справка» в окне, где сказано про подпись
    category: ambiguous
    tags: [quoted, text, language, by-content]
    targets:
      - {window: memo, role: menu, name: Справка}
  - command: Switch Dolphin to the view with large icons
    category: single-app
    tags: [intent, icon, language, small-icon, named, past-popup]
    targets:
      - {window: files, role: check box, name: Значки}
  - command: Удали счёт Ветрошишки
    category: fallback
    tags: [intent, language, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: russian, role: push button, name: Удалить B-7221}
