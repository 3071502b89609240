package models

import (
	"regexp"
	"strings"

	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

// A family is what is known of the models whose names match a pattern.
type family struct {
	pattern string
	unit    replies.Unit
	tokens  tokens.Family
}

func only(rule tokens.Rule) tokens.Family { return tokens.Family{"": rule} }

// patches is an OpenAI family with every level of detail, of which one is the default.
func patches(standard string, high, original tokens.Patches) tokens.Family {
	f := tokens.Family{"low": tokens.Patches{MaxSide: 512, Percent: 120}, "high": high, "original": original}
	f[""] = f[standard]
	return f
}

func tiles(base, perTile int) tokens.Family {
	return tokens.Family{"": tokens.Tiles{Base: base, PerTile: perTile}, "low": tokens.Flat{Tokens: base, MaxSide: 512}}
}

var (
	openAIHigh    = tokens.Patches{MaxSide: 2048, MaxPatches: 2500, Percent: 120}
	openAIAnySide = tokens.Patches{MaxPatches: 2500, Percent: 120}
	openAICapped  = tokens.Patches{MaxSide: 6000, MaxPatches: 10_000, Percent: 120}
	openAIOlder   = tokens.Patches{MaxSide: 2048, MaxPatches: 6144, Percent: 120}
)

// qwenResized keeps a picture within the limits of every common server: llama.cpp
// and Ollama stop at 4,096 tokens. A server that resized it again would move every click.
func qwenResized(leastTokens int) tokens.Qwen {
	const token = 28 * 28
	return tokens.Qwen{Factor: 28, MinPixels: leastTokens * token, MaxPixels: 4096 * token}
}

// families is searched in order.
var families = []family{
	{`gemini-[12]\.`, replies.ThousandthsYX, nil},
	{`gemini`, replies.ThousandthsYX, tokens.Gemini3},

	{`claude-(3|[a-z]+-4(-\d{8}|[-.][0-6]\b|$))`, replies.Pixels, only(tokens.ClaudeStandard)},
	{`claude-[a-z]+-\d`, replies.Pixels, only(tokens.ClaudeHighResolution)},

	{`gpt-6-astra`, replies.Pixels, patches("original", openAIAnySide, tokens.OpenAIOriginal)},
	{`gpt-5\.6`, replies.Pixels, patches("original", openAIHigh, tokens.OpenAIOriginal)},
	{`gpt-5\.5`, replies.Pixels, patches("original", openAIHigh, openAICapped)},
	{`gpt-5\.4`, replies.Pixels, tokens.Family{"": openAIHigh, "low": openAIOlder, "original": openAICapped}},
	{`gpt-5\.2|gpt-5-mini`, replies.Pixels, only(openAIOlder)},
	{`gpt-4\.1-mini`, replies.Pixels, only(tokens.Patches{MaxSide: 2048, MaxPatches: 6144, Percent: 162})},
	{`gpt-4o-mini`, replies.Pixels, tiles(2833, 5667)},
	{`gpt-4(o|\.1)(-\d|$)`, replies.Pixels, tiles(85, 170)},
	{`gpt-5(\.1)?(-\d|$)`, replies.Pixels, tiles(70, 140)},

	{`qwen3.*vl|holo2|mai-ui`, replies.Thousandths, only(tokens.Qwen3)},
	{`qwen2\.5vl`, replies.QwenResized, only(qwenResized(1024))}, // Ollama's name; it enlarges anything smaller
	{`qwen2[._]5-vl|ui-tars-1\.5|holo1|gta1`, replies.QwenResized, only(qwenResized(100))},
	{`qwen2-vl|ui-tars|uground-v1|os-atlas.*7b`, replies.Thousandths, only(tokens.Qwen2)},
	{`os-atlas|molmo-?2|florence-2`, replies.Thousandths, nil},
	{`molmo`, replies.Percent, nil},
	{`moondream`, replies.Fraction, nil},
}

// cacheWriters matches the models that write every prompt to a cache, at a higher price.
var cacheWriters = regexp.MustCompile(`(?i)gpt-(5\.[6-9]|[6-9])`)

// familyOf returns a model's family. An unknown model is asked for pixels.
func familyOf(name string) family {
	for _, f := range families {
		if regexp.MustCompile(f.pattern).MatchString(strings.ToLower(name)) {
			return f
		}
	}
	return family{unit: replies.Pixels}
}
