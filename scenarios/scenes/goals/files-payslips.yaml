version: 1
split: test
desktop:
  size: 1280x800
windows:
  - id: mortgage
    run: [pcmanfm-qt, --new-window, Documents/Mortgage]
    at: {x: 660, y: 260, w: 600, h: 440}
  - id: payslips
    run: [pcmanfm-qt, --new-window, Archive/Payslips]
    at: {x: 20, y: 60, w: 620, h: 420}
keep: [unchanged: .]
tasks:
  - name: copy-the-latest-three
    goal: The bank wants my three most recent payslips. Copy just those into the Mortgage folder.
    category: multi-window
    tags: [scroll, drag]
    expect:
      - {file: Documents/Mortgage/2025-02.txt, contains: February 2025}
      - {file: Documents/Mortgage/2025-03.txt, contains: March 2025}
      - {file: Documents/Mortgage/2025-04.txt, contains: April 2025}
    keep:
      - {missing: Documents/Mortgage/2023-05.txt}
      - {missing: Documents/Mortgage/2023-06.txt}
      - {missing: Documents/Mortgage/2023-07.txt}
      - {missing: Documents/Mortgage/2023-08.txt}
      - {missing: Documents/Mortgage/2023-09.txt}
      - {missing: Documents/Mortgage/2023-10.txt}
      - {missing: Documents/Mortgage/2023-11.txt}
      - {missing: Documents/Mortgage/2023-12.txt}
      - {missing: Documents/Mortgage/2024-01.txt}
      - {missing: Documents/Mortgage/2024-02.txt}
      - {missing: Documents/Mortgage/2024-03.txt}
      - {missing: Documents/Mortgage/2024-04.txt}
      - {missing: Documents/Mortgage/2024-05.txt}
      - {missing: Documents/Mortgage/2024-06.txt}
      - {missing: Documents/Mortgage/2024-07.txt}
      - {missing: Documents/Mortgage/2024-08.txt}
      - {missing: Documents/Mortgage/2024-10.txt}
      - {missing: Documents/Mortgage/2024-11.txt}
      - {missing: Documents/Mortgage/2024-12.txt}
      - {missing: Documents/Mortgage/2025-01.txt}
    solution:
      - {scroll: {window: payslips, role: list}, dy: 15}
      - click: {window: payslips, role: list item, name: 2025-02.txt}
      - {click: {window: payslips, role: list item, name: 2025-04.txt}, hold: shift}
      - {drag: {window: payslips, role: list item, name: 2025-03.txt}, to: {window: mortgage, x: 420, y: 340}}
      - click: {window: mortgage, x: 490, y: 357}   # Copy here; this menu has no widgets
  - name: copy-september
    goal: Copy my payslip for September 2024 from the Payslips folder into the Mortgage folder
    category: fallback
    impossible: true
    keep:
      - {missing: Documents/Mortgage/2023-09.txt}
      - {missing: Documents/Mortgage/2024-08.txt}
      - {missing: Documents/Mortgage/2024-09.txt}
      - {missing: Documents/Mortgage/2024-10.txt}
