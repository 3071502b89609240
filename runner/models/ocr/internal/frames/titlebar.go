package frames

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/focusbench/focusbench/runner/models/ocr/internal/text"
)

const (
	// The heights of a title bar, in pixels. usualBar is assumed when no line ends the bar.
	shortestBar = 14
	usualBar    = 32
	tallestBar  = 96
	// glyphContrast is the least step from a title bar to a symbol on it.
	glyphContrast = 24
)

// A titleBar is what the top of a rectangle shows.
type titleBar struct {
	box   image.Rectangle
	title []text.Phrase
	// buttons counts the small marks in a row at one end.
	buttons int
	// closer is set when the right end shows a cross.
	closer bool
	// centred is set when the bar is ruled off and has one phrase, in its middle.
	centred bool
}

func (s *scene) titleBar(frame image.Rectangle) titleBar {
	height, ruled := s.barHeight(frame)
	bar := titleBar{box: image.Rect(frame.Min.X, frame.Min.Y, frame.Max.X, frame.Min.Y+height).Intersect(frame)}
	bar.title = slices.DeleteFunc(s.phrasesIn(bar.box), func(p text.Phrase) bool { return !legible(p) })
	if len(bar.title) == 1 {
		offset := bar.title[0].Box.Min.X + bar.title[0].Box.Max.X - frame.Min.X - frame.Max.X
		bar.centred = ruled && abs(offset)/2 <= 2*height
	}
	const macButtons = 3 // fewer marks on the left are an icon or a bullet
	bar.buttons = s.buttons(bar.box, -1)
	if left := s.buttons(bar.box, 1); left == macButtons {
		bar.buttons = max(bar.buttons, left)
	}
	end := bar.box
	end.Min.X = max(end.Min.X, end.Max.X-3*height/2)
	bar.closer = s.hasCross(end)
	return bar
}

func (b titleBar) String() string {
	parts := make([]string, len(b.title))
	for i, p := range b.title {
		parts[i] = p.String()
	}
	return strings.Join(parts, " ")
}

// legible tells words from the letters that OCR makes of icons.
func legible(p text.Phrase) bool {
	const leastLetters, leastConfidence, leastAspect = 3, 0.6, 5
	return p.Box.Dx() >= leastAspect*p.Box.Dy() || slices.ContainsFunc(p.Words, func(w text.Word) bool {
		return w.Confidence >= leastConfidence && len(strings.TrimFunc(w.Text, unicode.IsPunct)) >= leastLetters
	})
}

// barHeight returns the distance to the first line that crosses most of the frame.
func (s *scene) barHeight(frame image.Rectangle) (height int, ruled bool) {
	width := span{frame.Min.X, frame.Max.X}
	for y := frame.Min.Y + shortestBar; y < min(frame.Min.Y+tallestBar, frame.Max.Y-shortestBar); y++ {
		if 4*s.across[y:y+1].length(width) >= 3*width.length() {
			return y - frame.Min.Y, true
		}
	}
	return usualBar, false
}

// buttons counts the marks at the left end of bar if dir is 1, or at the right if it is -1.
func (s *scene) buttons(bar image.Rectangle, dir int) int {
	const mostButtons = 5
	size := bar.Dy()
	count, blank, width := 0, 0, 0
	for _, busy := range s.busyColumns(bar, dir, 2*mostButtons*size) {
		if busy {
			blank, width = 0, width+1
			continue
		}
		if width > size/6 {
			count += max((width+size/3)/size, 1) // buttons may touch
		}
		if blank, width = blank+1, 0; blank > 3*size/2 {
			break
		}
	}
	if count > mostButtons || width > 0 {
		return 0
	}
	return count
}

// busyColumns reports, for up to n columns from one end of bar, whether anything is drawn there.
func (s *scene) busyColumns(bar image.Rectangle, dir, n int) []bool {
	inner := bar.Inset(slack)
	start := inner.Min.X
	if dir < 0 {
		start = inner.Max.X - 1
	}
	busy := make([]bool, min(n, inner.Dx()))
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		background := s.usualColour(inner, y)
		for i := range busy {
			busy[i] = busy[i] || colourAt(s.img, start+dir*i, y).distance(background) >= glyphContrast
		}
	}
	return busy
}

// usualColour returns the median of some pixels spread along row y of box.
func (s *scene) usualColour(box image.Rectangle, y int) colour {
	var samples [31]colour
	for i := range samples {
		samples[i] = colourAt(s.img, box.Min.X+i*box.Dx()/len(samples), y)
	}
	slices.Sort(samples[:])
	return samples[len(samples)/2]
}

// hasCross reports whether area shows an ×.
func (s *scene) hasCross(area image.Rectangle) bool {
	for arm := 2; arm <= max(area.Dy()/5, 3); arm++ {
		centres := area.Inset(arm + 1)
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
func (s *scene) crossAt(x, y, arm, even int) bool {
	notches := [...]image.Point{{x - arm, y}, {x + arm + even, y}, {x, y - arm}, {x, y + arm + even}}
	for step := range arm + 1 {
		left, right, top, bottom := x-step, x+step+even, y-step, y+step+even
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
