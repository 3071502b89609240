# An experiment for `make nightly`. As it stands it needs no key: it checks that
# cropping is no worse than the whole screen with the offline model.
version: 1
models:
  - model: ocr
modes: [window]
baseline:
  mode: full

# To guard a prompt instead, replace the models and the baseline with:
#
# models:
#   - model: gemini:gemini-3.8-flash
#     thinking: low
# prompts: [prompts/current.tmpl]
# baseline:
#   prompt: prompts/released.tmpl
# max-cost: 5
