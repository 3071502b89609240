package frames

import "image"

const (
	// glyphContrast is the least step from a title bar to a symbol on it.
	glyphContrast = 24
	// mostButtons is the longest row of window buttons.
	mostButtons = 5
)

// buttons counts the window buttons at the left end of bar if dir is forwards, or at
// the right if it is backwards: evenly spaced marks, no wider than the bar is high.
func (s *survey) buttons(bar image.Rectangle, dir int) int {
	size := bar.Dy()
	marks := s.marks(bar, dir)
	if len(marks) == 0 || marks[0].from > size {
		return 0
	}
	n := 1
	for ; n < len(marks); n++ {
		firstPitch := marks[1].middle() - marks[0].middle()
		pitch := marks[n].middle() - marks[n-1].middle()
		closeAsLetters := 2*pitch < size
		if closeAsLetters || abs(pitch-firstPitch) > size/4 {
			break
		}
	}
	if n > mostButtons {
		return 0 // a toolbar
	}
	return n
}

// marks returns the things drawn at one end of bar, up to the first wide
// space, as distances from that end.
func (s *survey) marks(bar image.Rectangle, dir int) []span {
	size := bar.Dy()
	var marks []span
	run := span{}
	for x, busy := range s.busyColumns(bar, dir, 2*(mostButtons+1)*size) {
		if busy {
			if run.length() == 0 {
				run.from = x
			}
			run.to = x + 1
			continue
		}
		if run.length() > mostButtons*size {
			break
		}
		if run.length() > size/6 {
			touching := max((run.length()+size/2)/size, 1) // buttons with borders may touch
			marks = append(marks, run.divide(touching)...)
		}
		run.from = run.to
		if x-run.to > 3*size/2 {
			break
		}
	}
	return marks
}

// busyColumns reports, for up to n columns from one end of bar, whether anything is drawn there.
func (s *survey) busyColumns(bar image.Rectangle, dir, n int) []bool {
	inner := bar.Inset(slack)
	start := inner.Min.X
	if dir == backwards {
		start = inner.Max.X - 1
	}
	busy := make([]bool, min(n, inner.Dx()))
	// The background is taken from this end alone, since a bar may shade from end to end.
	end := image.Rect(start, inner.Min.Y, start+dir*len(busy), inner.Max.Y).Intersect(inner)
	for y := end.Min.Y; y < end.Max.Y; y++ {
		background := s.usualColour(end, y)
		for i := range busy {
			busy[i] = busy[i] || colourAt(s.img, start+dir*i, y).distance(background) >= glyphContrast
		}
	}
	return busy
}

// usualColour returns the median of some pixels spread along row y of box.
func (s *survey) usualColour(box image.Rectangle, y int) colour {
	var samples [31]colour
	for i := range samples {
		samples[i] = colourAt(s.img, box.Min.X+i*box.Dx()/len(samples), y)
	}
	return median(samples[:])
}

// hasCross reports whether there is an × at the right end of bar, half way up.
func (s *survey) hasCross(bar image.Rectangle) bool {
	size := bar.Dy()
	middle := bar.Min.Y + size/2
	tolerance := 2 + size/12
	end := image.Rect(bar.Max.X-size-slack, middle-tolerance-1, bar.Max.X-slack, middle+tolerance+1)
	for arm := 2; arm <= max(size/5, 3); arm++ {
		centres := end.Intersect(s.img.Rect.Inset(arm + 1))
		for y := centres.Min.Y; y < centres.Max.Y; y++ {
			for x := centres.Min.X; x < centres.Max.X; x++ {
				if s.crossAt(x, y, arm, 0) || s.crossAt(x, y, arm, 1) {
					return true
				}
			}
		}
	}
	return false
}

// crossAt reports whether both diagonals through a pixel stand out from the
// four notches between them. With even set to 1, the centre is that pixel's
// bottom-right corner.
func (s *survey) crossAt(x, y, arm, even int) bool {
	notches := [...]image.Point{{x - arm, y}, {x + arm + even, y}, {x, y - arm}, {x, y + arm + even}}
	for step := range arm + 1 {
		left := x - step
		right := x + step + even
		top := y - step
		bottom := y + step + even
		for _, p := range [...]image.Point{{left, top}, {right, top}, {left, bottom}, {right, bottom}} {
			for _, notch := range notches {
				if colourAt(s.img, p.X, p.Y).distance(colourAt(s.img, notch.X, notch.Y)) < glyphContrast {
					return false
				}
			}
		}
	}
	return true
}
