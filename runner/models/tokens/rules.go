package tokens

import (
	"math"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// The token budgets of Gemini's media resolutions.
const (
	GeminiLow       = 280
	GeminiMedium    = 560
	GeminiHigh      = 1120 // the default
	GeminiUltraHigh = 2240
)

// Gemini is the rule of Gemini 3 and later: a picture of any size fills its
// media resolution's budget. The formula is fitted to observed counts; Google
// does not publish it.
type Gemini struct {
	Budget int `yaml:"budget"`
}

// Seen implements [Rule]. Gemini answers in thousandths, so its resizing is invisible.
func (Gemini) Seen(s geom.Size) geom.Size { return s }

// Count implements [Rule].
func (g Gemini) Count(s geom.Size) int {
	columns, rows := grid(s, g.Budget)
	return columns * rows
}

// Patches is the rule of OpenAI's models that count 32-pixel patches, from its
// images and vision guide. A zero limit is no limit.
type Patches struct {
	MaxSide    int `yaml:"max-side"`
	MaxPatches int `yaml:"max-patches"`
	// Percent is the tokens charged per hundred patches.
	Percent int `yaml:"percent"`
}

// OpenAIOriginal is the patch rule at detail "original", the default from GPT-5.6 on.
var OpenAIOriginal = Patches{Percent: 120}

const patchSide = 32

// Seen implements [Rule].
func (p Patches) Seen(s geom.Size) geom.Size {
	s = fit(s, p.MaxSide)
	if p.MaxPatches == 0 || cells(s, patchSide) <= p.MaxPatches {
		return s
	}
	columns, rows := grid(s, p.MaxPatches)
	return scaleDown(s, min(float64(patchSide*columns)/float64(s.W), float64(patchSide*rows)/float64(s.H)))
}

// Count implements [Rule].
func (p Patches) Count(s geom.Size) int { return (cells(p.Seen(s), patchSide)*p.Percent + 99) / 100 }

// Tiles is the rule of OpenAI's older models, which count 512-pixel tiles.
type Tiles struct {
	Base    int `yaml:"base"`
	PerTile int `yaml:"per-tile"`
}

// Seen implements [Rule].
func (Tiles) Seen(s geom.Size) geom.Size {
	const (
		longSide  = 2048
		shortSide = 768
	)
	s = fit(s, longSide)
	if short := min(s.W, s.H); short > shortSide {
		return scaleDown(s, shortSide/float64(short))
	}
	return s
}

// Count implements [Rule].
func (t Tiles) Count(s geom.Size) int { return t.Base + t.PerTile*cells(t.Seen(s), 512) }

// Claude is the rule in Anthropic's vision guide: a token per 28-pixel patch.
type Claude struct {
	MaxSide   int `yaml:"max-side"`
	MaxTokens int `yaml:"max-tokens"`
}

// ClaudeHighResolution is the rule of Claude 4.7 and later.
var ClaudeHighResolution = Claude{MaxSide: 2576, MaxTokens: 4784}

const claudePatch = 28

// Seen implements [Rule]: the largest size of the same shape within both limits.
func (c Claude) Seen(s geom.Size) geom.Size {
	if s.H > s.W {
		turned := c.Seen(geom.Size{W: s.H, H: s.W})
		return geom.Size{W: turned.H, H: turned.W}
	}
	// A side above this cannot fit, even without padding.
	bound := 1 + int(claudePatch*math.Sqrt(float64(c.MaxTokens)*float64(s.W)/(float64(s.H)-0.5))) + s.W/s.H
	for long := min(s.W, c.MaxSide, bound); ; long-- {
		seen := geom.Size{W: long, H: max(1, int(math.RoundToEven(float64(long*s.H)/float64(s.W))))}
		if cells(seen, claudePatch) <= c.MaxTokens {
			return seen
		}
	}
}

// Count implements [Rule].
func (c Claude) Count(s geom.Size) int { return cells(c.Seen(s), claudePatch) }

// Qwen is the rule of Qwen-VL's image processor: sides become multiples of
// Factor, and the area is kept between two limits that the server sets.
type Qwen struct {
	Factor    int `yaml:"factor"`
	MinPixels int `yaml:"min-pixels"`
	MaxPixels int `yaml:"max-pixels"`
}

// The checkpoints' own settings. Qwen2 covers Qwen2.5-VL and its descendants.
var (
	Qwen2 = Qwen{Factor: 28, MinPixels: 3136, MaxPixels: 12_845_056}
	Qwen3 = Qwen{Factor: 32, MinPixels: 65_536, MaxPixels: 16_777_216}
)

// Seen implements [Rule].
func (q Qwen) Seen(s geom.Size) geom.Size {
	snap := func(divisor float64, round func(float64) float64) geom.Size {
		side := func(n int) int { return max(1, int(round(float64(n)/divisor/float64(q.Factor)))) * q.Factor }
		return geom.Size{W: side(s.W), H: side(s.H)}
	}
	seen := snap(1, math.RoundToEven)
	switch area := float64(s.Pixels()); {
	case seen.Pixels() > q.MaxPixels:
		return snap(math.Sqrt(area/float64(q.MaxPixels)), math.Floor)
	case seen.Pixels() < q.MinPixels:
		return snap(math.Sqrt(area/float64(q.MinPixels)), math.Ceil)
	}
	return seen
}

// Count implements [Rule].
func (q Qwen) Count(s geom.Size) int { return cells(q.Seen(s), q.Factor) }

// Flat is the rule of a model that shrinks a picture to MaxSide and charges the same for any.
type Flat struct {
	Tokens  int `yaml:"tokens"`
	MaxSide int `yaml:"max-side"`
}

// Seen implements [Rule].
func (f Flat) Seen(s geom.Size) geom.Size { return fit(s, f.MaxSide) }

// Count implements [Rule].
func (f Flat) Count(geom.Size) int { return f.Tokens }
