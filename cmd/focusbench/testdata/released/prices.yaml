version: 1
date: 2027-01-01
prices:
  - {model: "exec:python3 agent.py", input: 2, output: 10}
