version: 1
split: test
desktop:
  size: 6000x3840
  monitors:
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 2160, y: 840, w: 3840, h: 2160}
  wallpaper: Wallpapers/keys.png
  language: zh_CN
windows:
  - id: paper
    run: [soffice, --nologo, Projects/Documents/season-review.fodt]
    app: libreoffice-writer
    at: {x: 2190, y: 1360, w: 2060, h: 1460}
  - id: slides
    run: [soffice, --nologo, Projects/Documents/trustees.fodp]
    app: libreoffice-impress
    at: {x: 20, y: 1800, w: 2080, h: 1300}
  - id: memo
    run: [pluma, --new-window, Projects/zh/留言.txt]
    at: {x: 950, y: 890, w: 860, h: 880}
  - id: sheet
    run: [soffice, --nologo, Projects/zh/发票.fods]
    app: libreoffice-calc
    at: {x: 130, y: 3120, w: 1300, h: 690}
  - id: list
    run: [chromium, "--app=file://~/Projects/zh/table.html"]
    at: {x: 400, y: 140, w: 880, h: 640}
  - id: settings
    run: [chromium, "--app=file://~/Projects/zh/settings.html"]
    at: {x: 4650, y: 2100, w: 640, h: 420}
setup:
  - focus: memo
  - key: "ctrl+h"
  - click: {window: memo, role: check box, name: 反向搜索(B)}
scenarios:
  - command: 改回从前往后查找
    category: dialog
    tags: [intent, text, language, large]
    targets:
      - {window: memo, role: check box, name: 反向搜索(B), state: checked}
  - command: 在替换对话框里，勾上第二个还没勾的选项
    category: dialog
    tags: [intent, text, language, state, large]
    targets:
      - {window: memo, role: check box, name: 使用正则表达式匹配(R), state: unchecked}
  - command: 留言里客户要纸质件的那张发票，帮我打出来
    category: single-app
    tags: [intent, text, language, reasoning, cross-window, past-popup, large]
    targets:
      - {window: list, role: push button, name: 打印 B-7223}
  - command: 在 Calc 里选中金额最大的已付款发票的客户名称
    category: single-app
    tags: [intent, text, language, reasoning, named, past-popup, large]
    targets:
      - {window: sheet, cell: B9}
  - command: Turn on texts for the one notification that only goes by email
    category: single-app
    tags: [intent, icon, language, state, past-popup, large]
    targets:
      - {window: settings, role: check box, name: "短信: 库存不足", state: unchecked}
  - command: 打开含有 B-7122 的那个窗口的工具菜单
    category: ambiguous
    tags: [quoted, text, language, by-content, past-popup, large]
    targets:
      - {window: sheet, role: menu, name: 工具(T)}
  - command: 付款成功时不要再给我发短信
    category: fallback
    tags: [intent, language, state, near-miss, past-popup, large]
    absent: true
    disabled: {window: settings, role: check box, name: "短信: 付款成功"}
