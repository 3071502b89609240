package tokens_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func TestCap(t *testing.T) {
	plain := tokens.Family{"": tokens.Plain}
	tiles := tokens.Family{"": tokens.Tiles{Base: 85, PerTile: 170}, "low": tokens.Flat{Tokens: 85, MaxSide: 512}}
	for _, c := range []struct {
		family       tokens.Family
		most         int
		detail, want string
	}{
		{plain, 250, "", "640x360  240"},
		{plain, 2040, "", "1920x1080  2040"},
		{plain, 9000, "", "1920x1080  2040"},
		{tokens.Family{"": tokens.OpenAIOriginal}, 250, "", "576x324  238"},
		{tokens.Family{"": tokens.ClaudeHighResolution}, 250, "", "560x315  240"},
		{tokens.Gemini3, 1100, "", "1920x1080  1100"},
		{tokens.Gemini3, 5000, "", "1920x1080  1100"},
		{tokens.Gemini3, 1000, "", "1920x1080 medium 527"},
		{tokens.Gemini3, 500, "", "1920x1080 low 264"},
		{tokens.Gemini3, 125, "", "1920x1080 low 264"},
		{tokens.Gemini3, 1000, "low", "1920x1080 low 264"},
		{tokens.Gemini3, 2000, "ultra-high", "1920x1080 high 1100"},
		{tiles, 500, "", "911x512  425"},
		{tiles, 250, "", "1920x1080 low 85"},
		{tiles, 250, "high", "512x288 high 255"},
	} {
		size, detail := c.family.Cap(geom.Size{W: 1920, H: 1080}, c.most, c.detail)
		if got := fmt.Sprint(size, " ", detail, " ", c.family.At(detail).Count(size)); got != c.want {
			t.Errorf("%v at %d: got %s, want %s", c.family, c.most, got, c.want)
		}
	}
}

func TestACapIsKeptAndNothingIsEnlarged(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		picture := geom.Size{W: 100 + random.IntN(4000), H: 100 + random.IntN(2200)}
		most := 100 + random.IntN(3000)
		for _, rule := range []tokens.Rule{tokens.Plain, tokens.OpenAIOriginal, claudeStandard, tokens.Qwen2, tokens.Qwen3} {
			size := tokens.Within(rule, picture, most)
			if rule.Count(size) > most || size.W > picture.W || size.H > picture.H || tokens.Within(rule, size, most) != size {
				t.Fatalf("%v of %v within %d is %v, at %d tokens", rule, picture, most, size, rule.Count(size))
			}
			if sent := rule.Seen(size); rule.Count(sent) > most {
				t.Fatalf("%v of %v within %d is sent as %v, at %d tokens", rule, picture, most, sent, rule.Count(sent))
			}
		}
	}
}
