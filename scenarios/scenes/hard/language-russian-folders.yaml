version: 1
split: dev
desktop:
  size: 3840x4320
  monitors:
    - {x: 0, y: 0, w: 3840, h: 2160}
    - {x: 0, y: 2160, w: 3840, h: 2160}
  wallpaper: Wallpapers/keys.png
  language: ru_RU
  icons: breeze
windows:
  - id: plan
    run: [inkscape, Work/Drawings/depot-south.svg]
    at: {x: 30, y: 2200, w: 2080, h: 1160}
  - id: list
    run: [chromium, "--app=file://~/Work/ru/table.html"]
    at: {x: 270, y: 3380, w: 940, h: 600}
  - id: russian
    run: [chromium, "--app=file://~/Work/ru/settings.html"]
    at: {x: 2330, y: 860, w: 640, h: 400}
  - id: french
    run: [chromium, "--app=file://~/Work/fr/settings.html"]
    at: {x: 2550, y: 2920, w: 640, h: 400}
  - id: memo
    run: [kate, --startanon, Work/ru/Памятка.txt]
    at: {x: 1370, y: 3510, w: 900, h: 440}
  - id: files
    run: [thunar, Work/ru/2025]
    at: {x: 750, y: 310, w: 1000, h: 760}
setup:
  - click: {window: files, role: menu, name: Вид}
scenarios:
  - command: Покажи и те файлы, имена которых начинаются с точки
    category: dialog
    tags: [intent, text, large, language]
    targets:
      - {window: files, role: check menu item, name: Скрытые файлы}
  - command: Add the strip at the bottom of the file manager that counts the files
    category: dialog
    tags: [intent, text, large, language]
    targets:
      - {window: files, role: check menu item, name: Строка состояния, state: unchecked}
  - command: Распечатай счёт, копию которого просит клиент
    category: single-app
    tags: [intent, text, large, language, reasoning, cross-window, look-alike, past-popup]
    targets:
      - {window: list, role: push button, name: Печать R-5228}
  - command: Открой самый крупный из неоплаченных счетов ООО Тучкопряд
    category: single-app
    tags: [intent, text, large, language, reasoning, look-alike, past-popup]
    targets:
      - {window: list, role: push button, name: Открыть R-5229}
  - command: В русских настройках отключи единственное уведомление, которое приходит на почту
    category: multi-window
    tags: [intent, icon, large, language, state, past-popup]
    targets:
      - {window: russian, role: check box, name: "Почта: Платёж отклонён", state: checked}
  - command: Открой меню «Правка» в окне, где упоминается пятница
    category: ambiguous
    tags: [quoted, text, large, language, by-content, past-popup]
    targets:
      - {window: memo, role: menu item, starts: Правка}
  - command: В русских настройках включи СМС о полученных платежах
    category: fallback
    tags: [intent, large, language, state, near-miss, past-popup]
    absent: true
    disabled: {window: russian, role: check box, name: "СМС: Платёж получен"}
