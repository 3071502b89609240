version: 1
dataset: dataset
models:
  - model: exec:python3 agent.py
prompts: [terse.tmpl]
modes: [full, focused, window]
prices: prices.yaml
