version: 1
dataset: dataset
models:
  - model: exec:python3 agent.py
modes: [window]
baseline: {mode: full}
prices: prices.yaml
max-cost: 5
