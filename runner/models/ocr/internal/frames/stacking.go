package frames

import (
	"math"
	"slices"
)

// stack orders frames from the front to the back.
func (s *scene) stack(rest Frames) Frames {
	var stacked Frames
	for len(rest) > 0 {
		front, fewest := 0, len(rest)
		for i, f := range rest {
			covers := 0
			for _, other := range rest {
				if s.covers(other, f) {
					covers++
				}
			}
			if covers < fewest {
				front, fewest = i, covers
			}
		}
		stacked = append(stacked, rest[front])
		rest = slices.Delete(rest, front, front+1)
	}
	return stacked
}

// covers reports whether a hides part of b: where they overlap, it is a's border that shows.
func (s *scene) covers(a, b Frame) bool {
	shown := func(f, over Frame) float64 {
		drawn, length := s.borderWithin(f.Box, over.Box.Inset(margin))
		return float64(drawn) / float64(max(length, 1))
	}
	const tie = 0.05 // a line within one frame can pass for the other's border
	over, under := shown(a, b), shown(b, a)
	if over > 0 && math.Abs(over-under) < tie {
		return a.area() < b.area()
	}
	return over > under
}

// markFocus picks the window that looks active: one that no other covers,
// whose title bar is the boldest and unlike the rest.
func (s *scene) markFocus(fs Frames) {
	focused, best := -1, math.Inf(-1)
	for i, f := range fs {
		covered := slices.ContainsFunc(fs[:i], func(o Frame) bool { return o.Kind != Menu && s.covers(o, f) })
		if f.TitleBar.Empty() || covered {
			continue
		}
		if score := s.boldness(f) + s.oddness(fs, i); score > best {
			focused, best = i, score
		}
	}
	if focused >= 0 {
		fs[focused].Focused = true
	}
}

func (s *scene) barColour(f Frame) colour {
	return s.usualColour(f.TitleBar, f.TitleBar.Min.Y+f.TitleBar.Dy()/4)
}

// boldness adds the bar's saturation to its title's contrast. Desktops fade
// one or both on an inactive window.
func (s *scene) boldness(f Frame) float64 {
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
func (s *scene) oddness(fs Frames, i int) float64 {
	for j, other := range fs {
		if j != i && !other.TitleBar.Empty() && s.barColour(other).distance(s.barColour(fs[i])) < edgeContrast {
			return 0
		}
	}
	return 1
}
