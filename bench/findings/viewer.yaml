version: 1
recipes:
  - name: viewer
    tokens: {default: {patches: {max-side: 1500, percent: 100}}}
