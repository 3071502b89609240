package tokens

import "github.com/focusbench/focusbench/scenarios/geom"

// Plain is the rule for a model that has none of its own: a token for each patch of 32×32 pixels.
var Plain = Patches{Percent: 100}

// Cap returns the largest size, and the level of detail, at which a picture costs at most
// most tokens. It enlarges nothing. If no picture costs that little, it returns the largest of those that cost least.
func (f Family) Cap(picture geom.Size, most int, detail string) (geom.Size, string) {
	if _, ok := f.At(detail).(Gemini); ok {
		return picture, f.levelWithin(picture, most, detail)
	}
	size := Within(f.At(detail), picture, most)
	count := f.At(detail).Count(size)
	if count <= most || detail != "" {
		return size, detail
	}
	if low := Within(f.At("low"), picture, most); f.At("low").Count(low) < count {
		return low, "low"
	}
	return size, detail
}

// levelWithin returns the highest media resolution, up to detail, that keeps to most tokens, or else the lowest.
func (f Family) levelWithin(picture geom.Size, most int, detail string) string {
	for _, level := range []string{"high", "medium", "low"} {
		count := f.At(detail).Count(picture)
		if count > most && f.At(level).Count(picture) < count {
			detail = level
		}
	}
	return detail
}

// Within is [Family.Cap] for one rule. It scans, since a rule that enlarges small pictures is not monotonic.
func Within(rule Rule, picture geom.Size, most int) geom.Size {
	const stride = 16
	long := max(picture.W, picture.H)
	sizeAt := func(side int) geom.Size { return picture.Times(float64(side) / float64(long)) }
	best := long
	least := rule.Count(picture)
	for side := long - stride; least > most && side > 0; side -= stride {
		if count := rule.Count(sizeAt(side)); count < least && !distorts(picture, sizeAt(side)) {
			best = side
			least = count
		}
	}
	for best < long && rule.Count(sizeAt(best+1)) <= max(most, least) {
		best++
	}
	return sizeAt(best)
}

// distorts reports whether size is so small that rounding has changed the picture's shape.
func distorts(picture, size geom.Size) bool {
	const leastSide = 8
	return min(size.W, size.H) < min(leastSide, picture.W, picture.H)
}
