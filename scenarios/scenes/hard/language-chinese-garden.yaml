version: 1
split: test
desktop:
  size: 2560x1440
  wallpaper: Wallpapers/keys.png
  language: zh_CN
windows:
  - id: memo
    run: [pluma, --new-window, Projects/zh/留言.txt]
    at: {x: 1660, y: 30, w: 860, h: 880}
  - id: sheet
    run: [soffice, --nologo, Projects/zh/发票.fods]
    app: libreoffice-calc
    at: {x: 260, y: 720, w: 1300, h: 690}
  - id: list
    run: [chromium, "--app=file://~/Projects/zh/table.html"]
    at: {x: 50, y: 40, w: 880, h: 640}
  - id: settings
    run: [chromium, "--app=file://~/Projects/zh/settings.html"]
    at: {x: 1780, y: 970, w: 640, h: 420}
setup:
  - focus: memo
  - key: "ctrl+h"
  - click: {window: memo, role: check box, name: 反向搜索(B)}
scenarios:
  - command: 改回从前往后查找
    category: dialog
    tags: [intent, text, language]
    targets:
      - {window: memo, role: check box, name: 反向搜索(B), state: checked}
  - command: 在替换对话框里，勾上第二个还没勾的选项
    category: dialog
    tags: [intent, text, language, state]
    targets:
      - {window: memo, role: check box, name: 使用正则表达式匹配(R), state: unchecked}
  - command: 留言里客户要纸质件的那张发票，帮我打出来
    category: single-app
    tags: [intent, text, language, reasoning, cross-window, past-popup]
    targets:
      - {window: list, role: push button, name: 打印 B-7223}
  - command: 在 Calc 里选中金额最大的已付款发票的客户名称
    category: single-app
    tags: [intent, text, language, reasoning, named, past-popup]
    targets:
      - {window: sheet, cell: B9}
  - command: Turn on texts for the one notification that only goes by email
    category: single-app
    tags: [intent, icon, language, state, past-popup]
    targets:
      - {window: settings, role: check box, name: "短信: 库存不足", state: unchecked}
  - command: 打开含有 B-7122 的那个窗口的工具菜单
    category: ambiguous
    tags: [quoted, text, language, by-content, past-popup]
    targets:
      - {window: sheet, role: menu, name: 工具(T)}
  - command: 付款成功时不要再给我发短信
    category: fallback
    tags: [intent, language, state, near-miss, past-popup]
    absent: true
    disabled: {window: settings, role: check box, name: "短信: 付款成功"}
