# US dollars per million tokens: standard tier, short context. Thinking is charged as output.
# Tokens written to a cache cost 1.25 times the input price, unless cache-write gives another.
# They come from public price lists (pydantic/genai-prices and others that quote
# the vendors), not from the vendors' own pages. Check them before you spend much.
version: 1
# A run resumes only under the date that it began with. Change it when a price changes, not when a model is added.
date: 2026-12-31
prices:
  - {model: gemini-2.5-flash-lite, input: 0.10, cached: 0.01, output: 0.40}
  - {model: gemini-3-flash-preview, input: 0.50, cached: 0.05, output: 3.00}
  - {model: gemini-3.1-flash-lite, input: 0.25, cached: 0.025, output: 1.50}
  - {model: gemini-3.1-pro-preview, input: 2.00, cached: 0.20, output: 12.00}
  - {model: gemini-3.1-pro, input: 2.00, cached: 0.20, output: 12.00}
  - {model: gemini-3.5-flash-lite, input: 0.30, cached: 0.03, output: 2.50}
  - {model: gemini-3.5-flash, input: 1.50, cached: 0.15, output: 9.00}
  - {model: gemini-3.6-flash, input: 0.75, cached: 0.075, output: 3.75}
  - {model: gemini-3.6-flash, from: 2027-01-01, input: 1.50, cached: 0.15, output: 7.50}
  - {model: gemini-3.7-flash, input: 0.75, cached: 0.075, output: 3.75}
  - {model: gemini-3.7-flash, from: 2027-01-01, input: 1.50, cached: 0.15, output: 7.50}
  - {model: gemini-3.8-flash, input: 0.75, cached: 0.075, output: 3.75}
  - {model: gemini-3.8-flash, from: 2027-01-01, input: 1.50, cached: 0.15, output: 7.50}
  - {model: gemini-4-hydrogen, input: 1.50, output: 7.50}
  - {model: gemini-helium, input: 1.50, cached: 0.075, output: 7.50}
  - {model: gpt-4o, input: 2.50, cached: 1.25, output: 10.00}
  - {model: gpt-5.4-nano, input: 0.20, cached: 0.02, output: 1.25}
  - {model: gpt-5.4-mini, input: 0.75, cached: 0.075, output: 4.50}
  - {model: gpt-5.4, input: 2.50, cached: 0.25, output: 15.00}
  - {model: gpt-5.5, input: 5.00, cached: 0.50, output: 30.00}
  - {model: gpt-5.6-luna, input: 0.20, cached: 0.02, output: 1.20}
  - {model: gpt-5.6-terra, input: 2.00, cached: 0.20, output: 12.00}
  - {model: gpt-5.6-sol, input: 4.00, cached: 0.40, output: 20.00}
  - {model: gpt-5.6, input: 4.00, cached: 0.40, output: 20.00}
  - {model: gpt-6-luna, input: 0.10, cached: 0.01, output: 0.50}
  - {model: gpt-6-sol, input: 2.00, cached: 0.20, output: 10.00}
  - {model: gpt-6-astra, input: 10.00, cached: 1.00, output: 50.00}
  - {model: gpt-6.1-terra, input: 1.00, cached: 0.05, output: 5.00}
  - {model: gpt-6.1-sol, input: 2.00, cached: 0.10, output: 10.00}
  - {model: gpt-6.2-sol, input: 2.00, cached: 0.10, output: 10.00}
  - {model: gpt-6.2-astra, input: 8.00, cached: 0.40, output: 40.00}
  - {model: claude-haiku-4-5, input: 1.00, cached: 0.10, output: 5.00}
  - {model: claude-haiku-5-5, input: 0.10, cached: 0.01, output: 0.50}
  - {model: claude-sonnet-4-5, input: 3.00, cached: 0.30, output: 15.00}
  - {model: claude-sonnet-4-6, input: 3.00, cached: 0.30, output: 15.00}
  - {model: claude-sonnet-5, input: 2.00, cached: 0.20, output: 10.00}
  - {model: claude-sonnet-5-5, input: 2.00, cached: 0.10, output: 10.00}
  - {model: claude-sonnet-5-6, input: 2.00, cached: 0.10, output: 10.00}
  - {model: claude-opus-4-5, input: 5.00, cached: 0.50, output: 25.00}
  - {model: claude-opus-4-6, input: 5.00, cached: 0.50, output: 25.00}
  - {model: claude-opus-4-7, input: 5.00, cached: 0.50, output: 25.00}
  - {model: claude-opus-4-8, input: 5.00, cached: 0.50, output: 25.00}
  - {model: claude-opus-5, input: 5.00, cached: 0.50, output: 25.00}
  - {model: claude-opus-5-5, input: 4.00, cached: 0.20, output: 20.00}
  - {model: claude-opus-5-6, input: 4.00, cached: 0.20, output: 20.00}
  - {model: claude-fable-5, input: 10.00, cached: 1.00, output: 50.00}
  - {model: claude-fable-5-1, input: 10.00, cached: 0.25, output: 50.00}
  - {model: claude-fable-5-2, input: 8.00, cached: 0.20, output: 40.00}
