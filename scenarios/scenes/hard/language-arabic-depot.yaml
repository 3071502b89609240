version: 1
split: dev
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/panels.png
  language: ar_EG
windows:
  - id: list
    run: [chromium, "--app=file://~/Work/ar/table.html"]
    at: {x: 1580, y: 50, w: 920, h: 660}
  - id: arabic
    run: [chromium, "--app=file://~/Work/ar/settings.html"]
    at: {x: 1820, y: 900, w: 640, h: 420}
  - id: german
    run: [chromium, "--app=file://~/Work/de/settings.html"]
    at: {x: 1080, y: 940, w: 640, h: 400}
  - id: memo
    run: [mousepad, --disable-server, Work/ar/مذكرة.txt]
    at: {x: 120, y: 980, w: 800, h: 340}
  - id: files
    run: [thunar, Work/ar/2025]
    at: {x: 320, y: 80, w: 1000, h: 720}
setup:
  - click: {window: files, role: menu, name: عرض}
scenarios:
  - command: أريد أن أرى الملفات التي تبدأ أسماؤها بنقطة
    category: dialog
    tags: [intent, text, language]
    targets:
      - {window: files, role: check menu item, name: أظهر الملفات المخبئة}
  - command: Give the file manager a status bar
    category: dialog
    tags: [intent, text, language]
    targets:
      - {window: files, role: check menu item, name: شريط الحالة, state: unchecked}
  - command: اطبع الفاتورة التي اعترض عليها العميل حسب المذكرة
    category: single-app
    tags: [intent, text, language, reasoning, cross-window, past-popup]
    targets:
      - {window: list, role: push button, name: طباعة R-5227}
  - command: أزل علامة الاختيار عن الفاتورة المحددة التي لم تدفع بعد
    category: single-app
    tags: [intent, icon, language, state, reasoning, past-popup]
    targets:
      - {window: list, role: check box, name: R-5217, state: checked}
  - command: في الإعدادات العربية، أوقف الرسائل النصية عند فشل الدفع
    category: multi-window
    tags: [intent, icon, language, look-alike, past-popup]
    targets:
      - {window: arabic, role: check box, name: "رسالة نصية: فشل الدفع", state: checked}
  - command: افتح قائمة التحرير في النافذة التي تذكر فاتورة ضائعة
    category: ambiguous
    tags: [intent, text, language, by-content, past-popup]
    targets:
      - {window: memo, role: menu, name: "حرّر"}
  - command: في الإعدادات العربية، فعّل إرسال التقرير الشهري بالبريد
    category: fallback
    tags: [intent, language, state, near-miss, past-popup]
    absent: true
    disabled: {window: arabic, role: check box, name: "البريد: تقرير شهري"}
