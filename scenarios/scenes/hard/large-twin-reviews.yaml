version: 1
split: test
desktop:
  size: 3840x1080
  monitors:
    - {x: 0, y: 0, w: 1920, h: 1080}
    - {x: 1920, y: 0, w: 1920, h: 1080}
  wallpaper: Wallpapers/panels.png
  icons: breeze
windows:
  - id: left
    run: [soffice, --nologo, Projects/Documents/hire-terms-2.fodt]
    app: libreoffice-writer
    at: {x: 40, y: 50, w: 1320, h: 980}
  - id: right
    run: [soffice, --nologo, Projects/Documents/hire-terms.fodt]
    app: libreoffice-writer
    at: {x: 2480, y: 60, w: 1320, h: 980}
  - id: calculator
    run: [env, QT_STYLE_OVERRIDE=fusion, kcalc]
    at: {x: 1380, y: 200, w: 530, h: 480}
  - id: note
    run: [pluma, --new-window, Projects/Jottings/wedding.txt]
    at: {x: 1940, y: 480, w: 520, h: 380}
scenarios:
  - command: Export to PDF the version of the terms that suits the wedding enquiry
    category: multi-window
    tags: [intent, icon, named, large, small-icon, reasoning, cross-window]
    targets:
      - {window: right, role: push button, name: Export Directly as PDF}
  - command: Add a comment to the version in which events must end earlier
    category: multi-window
    tags: [intent, icon, large, small-icon, reasoning, cross-window]
    targets:
      - {window: left, role: push button, name: Comment}
  - command: Add an endnote to the terms on the right monitor
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place]
    targets:
      - {window: right, role: push button, name: Endnote}
  - command: Switch on strikethrough in the terms on the left monitor
    category: multi-window
    tags: [intent, icon, named, large, small-icon, place]
    targets:
      - {window: left, role: toggle button, name: Strikethrough}
  - command: Cube the number in the calculator
    category: single-app
    tags: [intent, text, large]
    targets:
      - {window: calculator, role: push button, description: Third power}
  - command: Print this
    category: ambiguous
    tags: [intent, icon, large, small-icon, by-focus]
    targets:
      - {window: note, role: push button, name: Print}
  - command: Copy the selected text in the terms on the left monitor
    category: fallback
    tags: [intent, named, large, place, near-miss]
    absent: true
    disabled: {window: left, role: push button, name: Copy}
