version: 1
split: dev
desktop:
  size: 2560x1440
  background: "#4a5d6b"
  language: ja_JP
windows:
  - id: sheet
    run: [soffice, --nologo, Work/ja/請求書.fods]
    app: libreoffice-calc
    at: {x: 30, y: 30, w: 1300, h: 700}
  - id: list
    run: [chromium, "--app=file://~/Work/ja/table.html"]
    at: {x: 1620, y: 40, w: 880, h: 640}
  - id: settings
    run: [chromium, "--app=file://~/Work/ja/settings.html"]
    at: {x: 260, y: 900, w: 640, h: 420}
  - id: memo
    run: [mousepad, --disable-server, Work/ja/伝言メモ.txt]
    at: {x: 1400, y: 710, w: 860, h: 700}
setup:
  - key: "ctrl+r"
  - click: {window: memo, role: check box, name: 循環する(W)}
  - click: {window: memo, role: check box, name: 正規表現(X)}
scenarios:
  - command: 検索ダイアログで、一つだけ付いているチェックを外して
    category: dialog
    tags: [intent, text, language, state]
    targets:
      - {window: memo, role: check box, name: 正規表現(X), state: checked}
  - command: Make the search carry on from the top when it reaches the end
    category: dialog
    tags: [intent, text, language]
    targets:
      - {window: memo, role: check box, name: 循環する(W), state: unchecked}
  - command: 右上の一覧から、メモで再発行を頼まれている請求書を印刷して
    category: single-app
    tags: [quoted, text, language, reasoning, cross-window, place, past-popup]
    targets:
      - {window: list, role: push button, name: 印刷 R-5226}
  - command: Calcで、未払いのうち金額が二番目に大きい請求書の番号のセルを選んで
    category: single-app
    tags: [intent, text, language, reasoning, named, past-popup]
    targets:
      - {window: sheet, cell: A16}
  - command: チェック済みの請求書のうち、日付が古いほうを削除して
    category: single-app
    tags: [quoted, text, language, state, reasoning, past-popup]
    targets:
      - {window: list, role: push button, name: 削除 R-5219}
  - command: R-5117 が載っているウィンドウの編集メニューを開いて
    category: ambiguous
    tags: [quoted, text, language, by-content, past-popup]
    targets:
      - {window: sheet, role: menu, name: 編集(E)}
  - command: 週次レポートをSMSでも受け取れるようにして
    category: fallback
    tags: [intent, language, state, near-miss, past-popup]
    absent: true
    disabled: {window: settings, role: check box, name: "SMS: 週次レポート"}
