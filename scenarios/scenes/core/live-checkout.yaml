version: 1
split: test
desktop:
  background: "#a3b8cc"
  font: Liberation Sans 10
  frames: Bear2
windows:
  - id: shop
    run: [chromium, "file://~/Web/checkout.html"]
    at: {x: 140, y: 120, w: 1100, h: 820}
  - id: calculator
    run: [galculator]
    at: {x: 1400, y: 480, w: 340, h: 380}
tasks:
  - name: place-an-order
    goal: Fill in the delivery form and order for the next day
    category: single-app
    steps:
      - command: Click the Street address field
        targets: [{window: shop, role: entry, name: Street address}]
        then:
          - type: 12 Mill Lane
        expect:
          - {widget: {window: shop, role: entry, name: Street address}, text: 12 Mill Lane}
      - command: Let me enter my postcode
        targets: [{window: shop, role: entry, name: Postcode}]
        then:
          - type: "4021"
        expect:
          - {widget: {window: shop, role: entry, name: Postcode}, text: "4021"}
      - command: Have the order delivered tomorrow
        targets: [{window: shop, role: radio button, name: "Express, next day"}]
        expect:
          - {widget: {window: shop, role: radio button, name: "Express, next day"}, state: checked}
      - command: Place the order
        targets: [{window: shop, role: push button, name: Place order}]
        expect:
          - {widget: {window: shop, role: static, name: "Order placed | 12 Mill Lane | 4021 | Express, next day"}}
  - name: remove-an-item
    goal: Take one item out of the basket
    category: single-app
    steps:
      - command: I don't want the wool blanket after all
        targets: [{window: shop, role: push button, name: Remove wool blanket}]
        expect:
          - {widget: {window: shop, role: static, name: "Remove wool blanket: done"}}
  - name: use-a-voucher
    goal: Drop the mug from the basket and apply a voucher
    category: single-app
    steps:
      - command: Take the stoneware mug out of the basket
        targets: [{window: shop, role: push button, name: Remove stoneware mug}]
        expect:
          - {widget: {window: shop, role: static, name: "Remove stoneware mug: done"}}
      - command: I have a discount code to enter
        targets: [{window: shop, role: entry, name: Voucher code}]
        then:
          - type: spring10
        expect:
          - {widget: {window: shop, role: entry, name: Voucher code}, text: spring10}
      - command: Apply the voucher
        targets: [{window: shop, role: push button, name: Apply}]
        expect:
          - {widget: {window: shop, role: static, name: Voucher applied | spring10}}
