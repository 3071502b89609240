version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 1200, w: 3840, h: 2160}
    - {x: 3840, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/panels.png
  language: ja_JP
windows:
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 160, y: 1260, w: 1960, h: 1260}
  - id: figures
    run: [soffice, --nologo, Projects/Sheets/grants.fods]
    app: libreoffice-calc
    at: {x: 4020, y: 2010, w: 1960, h: 1320}
  - id: memo
    run: [pluma, --new-window, Projects/ja/引き継ぎ.txt]
    at: {x: 890, y: 2550, w: 900, h: 440}
  - id: japanese
    run: [chromium, "--app=file://~/Projects/ja/table.html"]
    at: {x: 4910, y: 1150, w: 880, h: 640}
  - id: chinese
    run: [chromium, "--app=file://~/Projects/zh/table.html"]
    at: {x: 3900, y: 1310, w: 880, h: 640}
  - id: settings
    run: [chromium, "--app=file://~/Projects/ja/settings.html"]
    at: {x: 4830, y: 3360, w: 640, h: 420}
  - id: code
    run: [geany, --new-instance]
    at: {x: 2220, y: 2400, w: 1100, h: 820}
setup:
  - click: {window: code, role: menu, name: 表示(V)}
scenarios:
  - command: 開いているメニューで、チェックが付いている項目のうち一番下のものを外して
    category: dialog
    tags: [intent, text, large, language, state]
    targets:
      - {window: code, role: check menu item, name: サイドバーを表示(B), state: checked}
  - command: Geanyでスペースやタブが見えるようにして
    category: dialog
    tags: [intent, text, large, language, named]
    targets:
      - {window: code, role: check menu item, name: 空白を表示(P)}
  - command: 引き継ぎで二重登録とされている請求書を削除して
    category: multi-window
    tags: [quoted, text, large, language, reasoning, cross-window, past-popup]
    targets:
      - {window: japanese, role: push button, name: 削除 B-7209}
  - command: 中国語の一覧で、露舟西店の未払い請求書のうち一番古いものにチェックを付けて
    category: multi-window
    tags: [intent, icon, large, language, reasoning, look-alike, past-popup]
    targets:
      - {window: chinese, role: check box, name: B-7226, state: unchecked}
  - command: メールとSMSの両方がオンになっている通知について、SMSのほうを止めて
    category: single-app
    tags: [intent, icon, large, language, state, past-popup]
    targets:
      - {window: settings, role: check box, name: "SMS: 注文の取消", state: checked}
  - command: 郵送の指示が書かれているウィンドウの編集メニューを開いて
    category: ambiguous
    tags: [quoted, text, large, language, by-content, past-popup]
    targets:
      - {window: memo, role: menu, name: 編集(E)}
  - command: 月茸園芸の請求書を削除して
    category: fallback
    tags: [quoted, large, language, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: japanese, role: push button, name: 削除 B-7210}
