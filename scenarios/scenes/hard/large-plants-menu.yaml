version: 1
split: test
desktop:
  size: 3440x1440
  wallpaper: Wallpapers/keys.png
  icons: breeze
windows:
  - id: panel
    run: [env, XFCE_PANEL_MIGRATE_DEFAULT=1, "XDG_CONFIG_DIRS=~/.panels/taskbar:/etc/xdg", xfce4-panel, --disable-wm-check]
    app: xfce4-panel
  - id: review
    run: [okular, Projects/Documents/season-review.pdf]
    at: {x: 2260, y: 40, w: 1140, h: 820}
  - id: note
    run: [pluma, --new-window, Projects/Jottings/voicemail.txt]
    at: {x: 1460, y: 120, w: 760, h: 340}
  - id: tours
    run: [chromium, "--app=file://~/Projects/Web/tours.html"]
    at: {x: 1700, y: 900, w: 1000, h: 460}
  - id: plants
    run: [soffice, --nologo, Projects/Sheets/plants.fods]
    app: libreoffice-calc
    at: {x: 50, y: 120, w: 1360, h: 1080}
setup:
  - click: {window: plants, role: menu, name: Sheet}
scenarios:
  - command: Choose Insert Sheet at End
    category: dialog
    tags: [quoted, text, large]
    targets:
      - {window: plants, role: menu item, starts: Insert Sheet at End}
  - command: Give this sheet's tab a colour
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: plants, role: menu item, starts: Sheet Tab Color}
  - command: Bring in a sheet from another workbook
    category: dialog
    tags: [intent, text, large]
    targets:
      - {window: plants, role: menu item, starts: Insert Sheet from File}
  - command: Make the booking that the voicemail asks for
    category: single-app
    tags: [intent, text, large, reasoning, cross-window, past-popup]
    targets:
      - {window: tours, role: push button, name: "Book Lake 16:00"}
  - command: Make the text about the glasshouses smaller
    category: ambiguous
    tags: [intent, text, large, past-popup, by-content]
    targets:
      - {window: review, role: push button, name: Zoom Out}
  - command: Start the web browser from the taskbar
    category: fallback
    tags: [intent, icon, named, large, small-icon, past-popup]
    targets:
      - {window: panel, role: push button, name: Web Browser}
  - command: Book the West lawn at nine
    category: fallback
    tags: [intent, large, look-alike, past-popup, near-miss]
    absent: true
    disabled: {window: tours, role: push button, name: "Book West lawn 09:00"}
