package frames

import (
	"math"
	"slices"
)

// stack orders frames from the front to the back.
func (s *survey) stack(rest Frames) Frames {
	var stacked Frames
	for len(rest) > 0 {
		front := s.leastCovered(rest)
		stacked = append(stacked, rest[front])
		rest = slices.Delete(rest, front, front+1)
	}
	return stacked
}

// leastCovered returns the index of the first frame that the fewest others cover.
func (s *survey) leastCovered(fs Frames) int {
	coveredBy := make([]int, len(fs))
	for i, f := range fs {
		for _, other := range fs {
			if s.covers(other, f) {
				coveredBy[i]++
			}
		}
	}
	return slices.Index(coveredBy, slices.Min(coveredBy))
}

// covers reports whether a hides part of b: where they overlap, it is a's border that shows.
func (s *survey) covers(a, b Frame) bool {
	shown := func(f, over Frame) float64 {
		drawn, length := s.borderWithin(f.Box, over.Box.Inset(margin))
		return float64(drawn) / float64(max(length, 1))
	}
	const tie = 0.05 // a line within one frame can pass for the other's border
	over := shown(a, b)
	under := shown(b, a)
	if over > 0 && math.Abs(over-under) < tie {
		return a.area() < b.area()
	}
	return over > under
}

// markFocus picks the window that looks active: one that no other covers,
// whose title bar is the boldest and unlike the rest.
func (s *survey) markFocus(fs Frames) {
	focused := -1
	best := math.Inf(-1)
	for i, f := range fs {
		covered := slices.ContainsFunc(fs[:i], func(o Frame) bool { return o.Kind != Menu && s.covers(o, f) })
		if f.TitleBar.Empty() || covered {
			continue
		}
		if score := s.boldness(f) + s.oddness(fs, i); score > best {
			focused = i
			best = score
		}
	}
	if focused >= 0 {
		fs[focused].Focused = true
	}
}

func (s *survey) barColour(f Frame) colour {
	return s.usualColour(f.TitleBar, f.TitleBar.Min.Y+f.TitleBar.Dy()/4)
}

// boldness adds the bar's saturation to its title's contrast. Desktops fade
// one or both on an inactive window.
func (s *survey) boldness(f Frame) float64 {
	contrast := 0.0
	for _, p := range s.phrasesIn(f.TitleBar) {
		if p.Legible() {
			contrast = max(contrast, p.Contrast)
		}
	}
	r, g, b := s.barColour(f).channels()
	return contrast + float64(max(r, g, b)-min(r, g, b))/math.MaxUint8
}

// oddness is 1 if no other title bar has the colour of frame i's, and otherwise 0.
func (s *survey) oddness(fs Frames, i int) float64 {
	for j, other := range fs {
		if j != i && !other.TitleBar.Empty() && s.barColour(other).distance(s.barColour(fs[i])) < edgeContrast {
			return 0
		}
	}
	return 1
}
