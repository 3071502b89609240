version: 1
# Gnumeric saves a workbook uncompressed if its name ends in .xml, with one cell to a line.
# The five prices are whole quarters, since it writes other fractions with rounding errors.
split: test
desktop: {background: "#b0a89a", frames: Orang}
windows:
  - {id: stock, run: [chromium, "file://~/Web/stock.html"], at: {x: 1020, y: 50, w: 860, h: 940}}
  - {id: quote, run: [gnumeric, --no-splash, Sheets/quote.xml], at: {x: 50, y: 180, w: 920, h: 660}}
keep: [unchanged: .]
tasks:
  - name: look-up-the-prices
    goal: Fill in the quote's Price column with what one of each item costs on the shop's stock page, and save the quote
    category: single-app
    tags: [two-apps, scroll]
    expect:
      - {file: Sheets/quote.xml, matches: 'Row="1" Col="2".*>4\.75<'}
      - {file: Sheets/quote.xml, matches: 'Row="2" Col="2".*>9\.50?<'}
      - {file: Sheets/quote.xml, matches: 'Row="3" Col="2".*>1\.75<'}
      - {file: Sheets/quote.xml, matches: 'Row="4" Col="2".*>2\.25<'}
      - {file: Sheets/quote.xml, matches: 'Row="5" Col="2".*>13\.25<'}
    keep:
      - file: Sheets/quote.xml
        matches: >-
          Row="0" Col="0".*>Item<.*\n.*Col="1".*>Quantity<.*\n.*Col="2".*>Price<.*\n(.*Col="2".*\n)?.*
          Row="1" Col="0".*>Bucket, 10 l<.*\n.*Col="1".*>4<.*\n(.*Col="2".*\n)?.*
          Row="2" Col="0".*>Broom, soft<.*\n.*Col="1".*>2<.*\n(.*Col="2".*\n)?.*
          Row="3" Col="0".*>Seed tray<.*\n.*Col="1".*>20<.*\n(.*Col="2".*\n)?.*
          Row="4" Col="0".*>Twine, jute<.*\n.*Col="1".*>6<.*\n(.*Col="2".*\n)?.*
          Row="5" Col="0".*>Watering can, 9 l<.*\n.*Col="1".*>3<.*\n(.*Col="2".*\n)?.*
          </gnm:Cells>
      - {widget: {window: stock, role: statusbar, name: Saved}, text: "Saved changes: none"}
    solution:
      - click: {window: quote, x: 401, y: 253}
      - type: "4.75\n9.50\n"
      - {scroll: {window: stock, role: document web}, dy: 15}
      - click: {window: quote, x: 401, y: 301}
      - type: "1.75\n2.25\n13.25\n"
      - click: {window: quote, role: push button, name: Save}
