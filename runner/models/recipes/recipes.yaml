# What is known of each family of models. docs/recipes.md explains the keys.
#
# The first recipe whose `models` pattern matches a name is taken. A name is first put in lower case,
# without its owner or cloud, with hyphens between its words and numbers: Qwen/Qwen2.5-VL is qwen2-5-vl.
version: 1
recipes:
  - name: generic
    coords: pixels

  - name: computer-use
    base: own
    prompt: computer-use
    use-computer: true

  # Google. The rule of Gemini 1 and 2 does not match the counts that were observed, so they have none.
  - name: gemini-2
    models: gemini-[12]\b
    coords: thousandths-yx
    provider: gemini
  - name: gemini-3
    models: gemini-3(-1)?-(flash|pro)
    base: gemini
    computer: {tool: computer_use_browser}
  - name: gemini
    models: gemini
    base: gemini-2
    tokens:
      default: {gemini: {budget: 1120}}
      low: {gemini: {budget: 280}}
      medium: {gemini: {budget: 560}}
      ultra-high: {gemini: {budget: 2240}}
    computer: {tool: computer_use}

  # Anthropic. A tool's tokens include the system prompt that declaring it adds.
  - name: claude-4.6
    models: claude-(opus|sonnet)-4-6\b
    base: claude-opus-4.5
    takes: {thinking: [low, medium, high, max]}
    with-thinking: {thinking: {type: adaptive}}
  - name: claude-opus-4.5
    models: claude-opus-4-5\b
    base: claude-4
    takes: {thinking: [low, medium, high]}
    computer: {tool: computer_20251124, tokens: 1200}
  - name: claude-4.7
    models: claude-[a-z]+-4-7\b
    base: claude
    with-thinking: {thinking: {type: adaptive}}
    computer: {tool: computer_20251124, tokens: 1200}
  - name: claude-4.8
    models: claude-[a-z]+-4-[89]\b
    base: claude
    with-thinking: {thinking: {type: adaptive}}
  - name: claude-4
    models: claude-([a-z]+-)?[34]\b
    coords: pixels
    tokens:
      default: {claude: {max-side: 1568, max-tokens: 1568}}
    provider: anthropic
    takes: {thinking: []}
    computer: {tool: computer_20250124, tokens: 1200}
  - name: claude
    models: claude-([a-z]+-\d|mythos)
    coords: pixels
    tokens:
      default: {claude: {max-side: 2576, max-tokens: 4784}}
    provider: anthropic
    computer: {tool: computer_toolset_20260801, tokens: 4500}

  # OpenAI.
  - name: gpt-6-astra
    models: gpt-6-astra
    base: gpt-6
    tokens:
      default: {patches: {percent: 120}}
      low: {patches: {max-side: 512, percent: 120}}
      high: {patches: {max-patches: 2500, percent: 120}}
  - name: gpt-6 # no rule for pictures has been found
    models: gpt-([6-9]|5-[7-9])\b
    coords: pixels
    provider: openai
    writes-cache: true
    computer: {tool: computer, detail: original}
  - name: gpt-5.6
    models: gpt-5-6\b
    base: gpt-6
    tokens:
      default: {patches: {percent: 120}}
      low: {patches: {max-side: 512, percent: 120}}
      high: {patches: {max-side: 2048, max-patches: 2500, percent: 120}}
  - name: gpt-5.5
    models: gpt-5-5\b
    base: gpt-5.4
    tokens:
      default: {patches: {max-side: 6000, max-patches: 10000, percent: 120}}
      low: {patches: {max-side: 512, percent: 120}}
      high: {patches: {max-side: 2048, max-patches: 2500, percent: 120}}
  - name: gpt-5.4
    models: gpt-5-4\b
    base: gpt-5
    tokens:
      default: {patches: {max-side: 2048, max-patches: 2500, percent: 120}}
      low: {patches: {max-side: 2048, max-patches: 6144, percent: 120}}
      original: {patches: {max-side: 6000, max-patches: 10000, percent: 120}}
    computer: {tool: computer, detail: original}
  - name: gpt-5.2
    models: gpt-5-([23]|mini|1-codex-mini)\b
    base: gpt-5
    tokens:
      default: {patches: {max-side: 2048, max-patches: 6144, percent: 120}}
  # For the next three, the smaller of the two limits that the guide has given: a picture within it is never resized.
  - name: gpt-5-nano
    models: gpt-5-nano
    base: gpt-5
    tokens:
      default: {patches: {max-side: 2048, max-patches: 1536, percent: 150}}
  - name: o4-mini
    models: ^o4-mini
    base: gpt-5
    tokens:
      default: {patches: {max-side: 2048, max-patches: 1536, percent: 172}}
  - name: gpt-4.1-nano
    models: gpt-4-1-nano
    base: gpt-4o
    tokens:
      default: {patches: {max-side: 2048, max-patches: 1536, percent: 246}}
  - name: gpt-4.1-mini
    models: gpt-4-1-mini
    base: gpt-4o
    tokens:
      default: {patches: {max-side: 2048, max-patches: 6144, percent: 162}}
  - name: gpt-5
    models: gpt-5\b
    coords: pixels
    tokens:
      default: {tiles: {base: 70, per-tile: 140}}
      low: {flat: {tokens: 70, max-side: 512}}
    provider: openai
  - name: o3
    models: ^o[13]\b
    base: gpt-5
    tokens:
      default: {tiles: {base: 75, per-tile: 150}}
      low: {flat: {tokens: 75, max-side: 512}}
    takes: {temperature: false}
  - name: gpt-4o-mini
    models: gpt-4o-mini
    base: gpt-4o
    tokens:
      default: {tiles: {base: 2833, per-tile: 5667}}
      low: {flat: {tokens: 2833, max-side: 512}}
  - name: gpt-4o
    models: gpt-4(o|-[15]|-turbo)\b
    base: gpt-5
    tokens:
      default: {tiles: {base: 85, per-tile: 170}}
      low: {flat: {tokens: 85, max-side: 512}}
    takes: {thinking: []}
  - name: computer-use-preview
    models: ^computer-use-preview
    base: gpt-5
    prompt: computer-use
    tokens:
      default: {tiles: {base: 65, per-tile: 129}}
      low: {flat: {tokens: 65, max-side: 512}}
    computer: {tool: computer_use_preview, tokens: 500}
    use-computer: true

  # Open models. Those trained from a Qwen come before it, since their names may hold its name too.
  - name: ui-tars-1.5
    models: ui-?tars-?1-5\b
    base: qwen2.5-vl
    prompt: ui-tars
    min-pixels: 78400
    refusal: none
  - name: ui-tars
    models: ui-?tars
    base: qwen2-vl
    prompt: ui-tars
    temperature: 0
    refusal: none
  - name: gta1
    models: gta-?1\b
    base: qwen2.5-vl
    prompt: gta1
    max-pixels: 8847360
    refusal: none
  - name: holo1.5
    models: holo-?1\b
    base: qwen2.5-vl
    prompt: holo1.5
    refusal: none
  - name: holo2
    models: holo-?2\b
    base: qwen3-vl
    prompt: holo2
    refusal: none
  - name: holo3
    models: holo-?[3-9]\b
    base: holo2
    extra-body: {chat_template_kwargs: {enable_thinking: false}}
  - name: mai-ui
    models: mai-?ui
    base: qwen3-vl
    prompt: mai-ui
    min-pixels: 1024
    max-pixels: 6553600
    refusal: none
  - name: ui-venus-1.5
    models: ui-?venus-(ground-)?(1-[5-9]|[2-9])\b
    base: qwen3-vl
    prompt: ui-venus-1.5
    min-pixels: 3136
    max-pixels: 12845056
  - name: ui-venus-1.0
    models: ui-?venus
    base: qwen2.5-vl
    prompt: ui-venus-1.0
    min-pixels: 2000000
    max-pixels: 4800000
    refusal: none
  - name: opencua-fractions
    models: opencua-(a3b|qwen2-7b|qwen2-vl)
    coords: fraction
    prompt: opencua
    temperature: 0
    refusal: none
  - name: opencua
    models: opencua
    base: qwen2.5-vl
    prompt: opencua
    refusal: none
  - name: gui-owl-1.5
    models: gui-?owl-?1-5\b
    base: qwen3-vl
  - name: fara
    models: \bfara(-7b|$)
    base: qwen2.5-vl
  - name: uground-v1
    models: uground-v1
    base: qwen2-vl
  - name: os-atlas-7b
    models: os-atlas.*7b
    base: qwen2-vl
  - name: qwen3.5
    models: qwen-?(3-[5-9]|[4-9])(vl)?\b
    base: qwen3-vl
  - name: qwen3-vl
    models: qwen-?3.*vl
    coords: thousandths
    prompt: qwen
    tokens:
      default: {qwen: {factor: 32, min-pixels: 65536, max-pixels: 16777216}}
    temperature: 0
  - name: qwen2.5-vl
    models: qwen-?2-?5-?vl
    base: qwen2-vl
    coords: qwen-resized
    prompt: qwen
    temperature: 0
  - name: qwen2-vl
    models: qwen-?2-?vl
    coords: thousandths
    tokens:
      default: {qwen: {factor: 28, min-pixels: 3136, max-pixels: 12845056}}
  - name: glm-v
    models: glm-?(4-[5-9]|[5-9](-\d)?)-?v\b
    coords: thousandths
    temperature: 0
  - name: os-atlas
    models: os-atlas
    coords: thousandths
  - name: florence-2
    models: florence-2
    coords: thousandths
  - name: molmo-2
    models: molmo-?2
    coords: thousandths
  - name: molmo
    models: molmo
    coords: percent
  - name: moondream
    models: moondream
    coords: fraction
