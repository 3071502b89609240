package tokens

import (
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Fit returns the size and level of detail at which to send part of a screen,
// or a reduced one, so that it never costs more than the whole screen at detail.
func (f Family) Fit(picture, screen geom.Size, detail string) (geom.Size, string) {
	if picture == screen {
		return picture, detail
	}
	most := f.At(detail).Count(screen)
	if _, ok := f.At(detail).(Gemini); ok {
		detail = f.level(float64(picture.Pixels())/float64(screen.Pixels()), detail)
		return squeeze(f.At(detail), picture, most), detail
	}
	return trim(f.At(detail), shrink(f.At(detail), picture, most)), detail
}

// level returns the lowest media resolution that gives a share of the screen as
// many tokens per pixel as the whole gets at detail. Nothing else lowers Gemini's count.
func (f Family) level(share float64, detail string) string {
	budget := func(level string) int { return f.At(level).(Gemini).Budget }
	for _, level := range []string{"low", "medium", "high"} {
		if budget(level) < budget(detail) && float64(budget(level)) >= share*float64(budget(detail)) {
			return level
		}
	}
	return detail
}

// searchStep is how finely sizes are tried, as a share of a side.
const searchStep = 0.01

// squeeze narrows a picture until it costs at most most, for a rule that goes
// by shape alone. A few percent always loses a column.
func squeeze(rule Rule, picture geom.Size, most int) geom.Size {
	for k := 1.0; k > 0.5; k -= searchStep {
		if size := (geom.Size{W: picture.Times(k).W, H: picture.H}); rule.Count(size) <= most {
			return size
		}
	}
	return picture
}

// shrink scales a picture down until it costs at most most.
func shrink(rule Rule, picture geom.Size, most int) geom.Size {
	if rule.Count(picture) <= most {
		return picture
	}
	seen := rule.Seen(picture)
	for k := 1.0; k > searchStep; k -= searchStep {
		if size := seen.Times(k); rule.Count(size) <= most {
			return size
		}
	}
	return picture
}

// trim scales a picture down slightly if it spills just over the edge of a tile
// or patch, where that saves clearly more than the pixels given up.
func trim(rule Rule, picture geom.Size) geom.Size {
	const (
		smallest   = 0.9  // the least scale
		worthwhile = 0.88 // the most tokens per pixel, as a share of what they were
	)
	count := float64(rule.Count(picture))
	for k := 1 - searchStep; k >= smallest; k -= searchStep {
		if size := picture.Times(k); float64(rule.Count(size)) <= count*k*k*worthwhile {
			return size
		}
	}
	return picture
}

// Estimate returns the tokens of a picture at default settings. If within is
// not zero, the picture is first fitted to a screen of that size.
func (f Family) Estimate(picture, within geom.Size) int {
	detail := ""
	if within != (geom.Size{}) {
		picture, detail = f.Fit(picture, within, detail)
	}
	return f.At(detail).Count(picture)
}
