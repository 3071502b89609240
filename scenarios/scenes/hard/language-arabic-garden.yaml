version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 3840, y: 0, w: 2160, h: 3840}
    - {x: 0, y: 1200, w: 3840, h: 2160}
  wallpaper: Wallpapers/keys.png
  language: ar_EG
windows:
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 3880, y: 490, w: 2020, h: 1400}
  - id: memo
    run: [pluma, --new-window, Projects/ar/رسالة الصباح.txt]
    at: {x: 4190, y: 2490, w: 960, h: 960}
  - id: list
    run: [chromium, "--app=file://~/Projects/ar/table.html"]
    at: {x: 2100, y: 1630, w: 920, h: 660}
  - id: arabic
    run: [chromium, "--app=file://~/Projects/ar/settings.html"]
    at: {x: 270, y: 1250, w: 640, h: 420}
  - id: russian
    run: [chromium, "--app=file://~/Projects/ru/settings.html"]
    at: {x: 1570, y: 2690, w: 640, h: 400}
  - id: archive
    run: [engrampa, Projects/receipts-backup.zip]
    at: {x: 2710, y: 2530, w: 1000, h: 760}
setup:
  - focus: memo
  - key: "ctrl+h"
scenarios:
  - command: اجعل البحث يفرّق بين الحروف اللاتينية الكبيرة والصغيرة
    category: dialog
    tags: [intent, text, large, language]
    targets:
      - {window: memo, role: check box, name: "طابِق الحالة", state: unchecked}
  - command: في مربع الاستبدال، ألغ أول خيار مفعّل من الأعلى
    category: dialog
    tags: [intent, text, large, language, state]
    targets:
      - {window: memo, role: check box, name: لف حول, state: checked}
  - command: احذف الفاتورة المكررة حسب رسالة الصباح
    category: single-app
    tags: [quoted, text, large, language, reasoning, cross-window, look-alike, past-popup]
    targets:
      - {window: list, role: push button, name: حذف B-7210}
  - command: اطبع أكبر فاتورة غير مدفوعة لمزرعة فطر القمر
    category: single-app
    tags: [intent, text, large, language, reasoning, look-alike, past-popup]
    targets:
      - {window: list, role: push button, name: طباعة B-7228}
  - command: In the Russian settings, stop the texts about the monthly report
    category: multi-window
    tags: [intent, icon, large, language, look-alike, past-popup]
    targets:
      - {window: russian, role: check box, name: "СМС: Отчёт за месяц", state: checked}
  - command: أضف مجلدا كاملا إلى الأرشيف
    category: single-app
    tags: [intent, icon, large, language, small-icon, past-popup]
    targets:
      - {window: archive, role: push button, description: "أضِف مجلّد إلى الأرشيف"}
  - command: في الإعدادات العربية، أرسل لي رسالة نصية عند كل طلب جديد
    category: fallback
    tags: [intent, large, language, state, near-miss, past-popup]
    absent: true
    disabled: {window: arabic, role: check box, name: "رسالة نصية: طلب جديد"}
