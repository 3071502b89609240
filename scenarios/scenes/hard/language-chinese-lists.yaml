version: 1
split: dev
desktop:
  size: 8160x3840
  monitors:
    - {x: 2160, y: 840, w: 3840, h: 2160}
    - {x: 0, y: 0, w: 2160, h: 3840}
    - {x: 6000, y: 0, w: 2160, h: 3840}
  wallpaper: Wallpapers/leaves.png
  language: zh_CN
  icons: breeze
windows:
  - id: paper
    run: [soffice, --nologo, Work/Documents/quarterly-report.fodt]
    app: libreoffice-writer
    at: {x: 50, y: 1140, w: 2040, h: 1420}
  - id: diagram
    run: [soffice, --nologo, Work/Drawings/order-flow.fodg]
    app: libreoffice-draw
    at: {x: 6060, y: 2390, w: 2080, h: 1400}
  - id: figures
    run: [soffice, --nologo, Work/Sheets/budget.fods]
    app: libreoffice-calc
    at: {x: 2490, y: 1720, w: 1940, h: 1260}
  - id: chinese
    run: [chromium, "--app=file://~/Work/zh/table.html"]
    at: {x: 6600, y: 1400, w: 880, h: 640}
  - id: japanese
    run: [chromium, "--app=file://~/Work/ja/table.html"]
    at: {x: 4560, y: 2120, w: 880, h: 640}
  - id: files
    run: [env, QT_STYLE_OVERRIDE=fusion, dolphin, --new-window, Work/zh/2025]
    at: {x: 250, y: 2640, w: 800, h: 700}
  - id: memo
    run: [kate, --startanon, Work/zh/便条.txt]
    at: {x: 6160, y: 260, w: 860, h: 440}
  - id: code
    run: [geany, --new-instance]
    at: {x: 2820, y: 880, w: 1100, h: 800}
setup:
  - click: {window: code, role: menu, name: 文档(D)}
scenarios:
  - command: 在打开的菜单里，取消唯一打了勾的那一项
    category: dialog
    tags: [intent, text, large, language, state]
    targets:
      - {window: code, role: check menu item, name: 自动缩进(A), state: checked}
  - command: 锁定 Geany 里的文档，不让别人改动内容
    category: dialog
    tags: [intent, text, large, language, named]
    targets:
      - {window: code, role: check menu item, name: 只读(O)}
  - command: 打开便条里说抬头写错了的那张发票
    category: multi-window
    tags: [quoted, text, large, language, reasoning, cross-window, past-popup]
    targets:
      - {window: chinese, role: push button, name: 打开 R-5234}
  - command: 在日文的列表里，勾选星苔工業金额最小的那张发票
    category: multi-window
    tags: [intent, icon, large, language, reasoning, look-alike, past-popup]
    targets:
      - {window: japanese, role: check box, name: R-5213, state: unchecked}
  - command: 把 Dolphin 切换成紧凑视图
    category: single-app
    tags: [intent, icon, large, language, small-icon, named, past-popup]
    targets:
      - {window: files, role: check box, name: 紧凑}
  - command: 在提到“下周付款”的窗口里打开文件菜单
    category: ambiguous
    tags: [quoted, text, large, language, by-content, past-popup]
    targets:
      - {window: memo, role: menu item, starts: 文件}
  - command: 删除雾铃南店 1 月 29 日的发票
    category: fallback
    tags: [quoted, large, language, state, look-alike, near-miss, past-popup]
    absent: true
    disabled: {window: chinese, role: push button, name: 删除 R-5231}
