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
	// usualButtons are minimise, maximise and close.
	usualButtons = 3
)

// A titleBar is what the top of a rectangle shows.
type titleBar struct {
	box   image.Rectangle
	title []text.Phrase
	// buttons counts the window buttons.
	buttons int
	// closer is set when the right end shows a cross.
	closer bool
	// ruled is set when a line ends the bar, and centred if it then has one phrase, in its middle.
	ruled, centred bool
}

func (s *scene) titleBar(frame image.Rectangle) titleBar {
	height, ruled := s.barHeight(frame)
	bar := titleBar{ruled: ruled, box: image.Rect(frame.Min.X, frame.Min.Y, frame.Max.X, frame.Min.Y+height).Intersect(frame)}
	bar.title = slices.DeleteFunc(s.phrasesIn(bar.box), func(p text.Phrase) bool { return !legible(p) })
	if len(bar.title) == 1 {
		offset := bar.title[0].Box.Min.X + bar.title[0].Box.Max.X - frame.Min.X - frame.Max.X
		bar.centred = ruled && abs(offset)/2 <= 2*height && bar.title[0].Box.Dx() <= 3*frame.Dx()/4
	}
	bar.buttons, bar.closer = s.buttons(bar.box, -1), s.hasCross(bar.box)
	if bar.buttons == 0 && s.buttons(bar.box, 1) == usualButtons { // as on macOS
		bar.buttons = usualButtons
	}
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
