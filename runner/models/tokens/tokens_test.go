package tokens_test

import (
	"math/rand/v2"
	"testing"

	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// The expected counts follow from each provider's documentation, and for Gemini from observed usage.
var claudeStandard = tokens.Claude{MaxSide: 1568, MaxTokens: 1568}

func TestCounts(t *testing.T) {
	sizes := []geom.Size{{W: 1920, H: 1080}, {W: 2560, H: 1440}, {W: 3840, H: 2160}, {W: 400, H: 200}, {W: 800, H: 600},
		{W: 1280, H: 800}}
	for rule, want := range map[tokens.Rule][6]int{
		tokens.Gemini{Budget: tokens.GeminiHigh}:                        {1100, 1100, 1100, 1081, 1064, 1092},
		tokens.Gemini{Budget: tokens.GeminiLow}:                         {264, 264, 264, 253, 266, 273},
		tokens.Tiles{Base: 85, PerTile: 170}:                            {1105, 1105, 1105, 255, 765, 1105},
		tokens.Patches{MaxSide: 2048, MaxPatches: 2500, Percent: 120}:   {2448, 2765, 2765, 110, 570, 1200},
		tokens.Patches{MaxPatches: 2500, Percent: 120}:                  {2448, 2931, 2931, 110, 570, 1200},
		tokens.Patches{MaxSide: 2048, MaxPatches: 6144, Percent: 162}:   {3305, 3733, 3733, 148, 770, 1620},
		tokens.OpenAIOriginal:                                           {2448, 4320, 9792, 110, 570, 1200},
		claudeStandard:                                                  {1560, 1560, 1560, 120, 638, 1334},
		tokens.ClaudeHighResolution:                                     {2691, 4784, 4784, 120, 638, 1334},
		tokens.Qwen2:                                                    {2691, 4641, 10549, 98, 609, 1334},
		tokens.Qwen3:                                                    {2040, 3600, 8160, 72, 475, 1000},
		tokens.Qwen{Factor: 32, MinPixels: 1 << 20, MaxPixels: 1 << 22}: {2040, 3600, 4080, 1058, 1036, 1066},
	} {
		for i, size := range sizes {
			if got := rule.Count(size); got != want[i] {
				t.Errorf("%+v counts %d for %v, want %d", rule, got, size, want[i])
			}
		}
	}
}

func TestResizing(t *testing.T) {
	for _, c := range []struct {
		rule     tokens.Rule
		in, want geom.Size
	}{
		{claudeStandard, geom.Size{W: 1920, H: 1080}, geom.Size{W: 1456, H: 819}},
		{claudeStandard, geom.Size{W: 1075, H: 1520}, geom.Size{W: 924, H: 1307}},
		{tokens.ClaudeHighResolution, geom.Size{W: 3840, H: 2160}, geom.Size{W: 2576, H: 1449}},
		{tokens.Patches{MaxPatches: 2500}, geom.Size{W: 2048, H: 2048}, geom.Size{W: 1600, H: 1600}},
		{tokens.Qwen3, geom.Size{W: 400, H: 400}, geom.Size{W: 384, H: 384}}, // ties go to even
		{tokens.Qwen2, geom.Size{W: 966, H: 560}, geom.Size{W: 952, H: 560}},
		{tokens.Qwen{Factor: 28, MaxPixels: 1_003_520}, geom.Size{W: 1080, H: 1920}, geom.Size{W: 728, H: 1316}},
	} {
		if got := c.rule.Seen(c.in); got != c.want {
			t.Errorf("%+v sees %v as %v, want %v", c.rule, c.in, got, c.want)
		}
	}
}

func TestAFittedCropNeverCostsMoreThanItsScreen(t *testing.T) {
	families := []tokens.Family{
		tokens.Gemini3, {"": tokens.Tiles{Base: 85, PerTile: 170}}, {"": tokens.Patches{MaxSide: 512, Percent: 120}},
		{"": tokens.OpenAIOriginal},
		{"": claudeStandard}, {"": tokens.ClaudeHighResolution}, {"": tokens.Qwen3},
		{"": tokens.Qwen{Factor: 28, MaxPixels: 1280 * 28 * 28}},
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		screen := geom.Size{W: 1920, H: 1080}.Times([]float64{1, 4.0 / 3, 2}[random.IntN(3)])
		crop := geom.Size{W: 100 + random.IntN(screen.W-99), H: 100 + random.IntN(screen.H-99)}
		for _, f := range families {
			if got, most := f.Estimate(crop, screen), f.At("").Count(screen); got > most {
				t.Fatalf("%+v: %v of %v costs %d, and the screen %d", f[""], crop, screen, got, most)
			}
		}
	}
}

func TestFit(t *testing.T) {
	screen := geom.Size{W: 1920, H: 1080}
	for _, c := range []struct {
		family       tokens.Family
		crop         geom.Size
		detail, want string
	}{
		{tokens.Gemini3, geom.Size{W: 800, H: 600}, "", "800x600 low"},
		{tokens.Gemini3, geom.Size{W: 1280, H: 800}, "", "1280x800 medium"},
		{tokens.Gemini3, geom.Size{W: 1280, H: 800}, "ultra-high", "1280x800 high"},
		{tokens.Gemini3, geom.Size{W: 1600, H: 900}, "medium", "1600x900 medium"},
		{tokens.Family{"": tokens.OpenAIOriginal}, geom.Size{W: 800, H: 600}, "", "800x600 "},
		{tokens.Family{"": tokens.Tiles{Base: 85, PerTile: 170}}, geom.Size{W: 520, H: 400}, "",
			"510x392 "}, // one tile, not two
	} {
		if size, detail := c.family.Fit(c.crop, screen, c.detail); size.String()+" "+detail != c.want {
			t.Errorf("%v at %q: %v %s, want %s", c.crop, c.detail, size, detail, c.want)
		}
	}
}
