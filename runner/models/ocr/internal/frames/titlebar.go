package frames

import (
	"image"
	"slices"
	"strings"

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
	// hasCross is set when the right end shows a cross.
	hasCross bool
	// ruled is set when a line ends the bar, and centred if it then has one phrase, in its middle.
	ruled, centred bool
}

// titleBar examines the top of frame, once: most rectangles come up in every round.
func (s *survey) titleBar(frame image.Rectangle) titleBar {
	bar, ok := s.bars[frame]
	if !ok {
		bar = s.examineBar(frame)
		s.bars[frame] = bar
	}
	return bar
}

func (s *survey) examineBar(frame image.Rectangle) titleBar {
	height, ruled := s.barHeight(frame)
	box := image.Rect(frame.Min.X, frame.Min.Y, frame.Max.X, frame.Min.Y+height)
	bar := titleBar{box: box.Intersect(frame), ruled: ruled}
	bar.title = slices.DeleteFunc(s.phrasesIn(bar.box), func(p text.Phrase) bool { return !p.Legible() })
	if len(bar.title) == 1 {
		offset := bar.title[0].Box.Min.X + bar.title[0].Box.Max.X - frame.Min.X - frame.Max.X
		bar.centred = ruled && abs(offset)/2 <= 2*height && bar.title[0].Box.Dx() <= 3*frame.Dx()/4
	}
	bar.hasCross = s.hasCross(bar.box)
	bar.buttons = s.buttons(bar.box, backwards)
	if bar.buttons == 0 && s.buttons(bar.box, forwards) == usualButtons { // as on macOS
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

// plain reports whether most of a bar is its background colour, as no photograph is.
func (s *survey) plain(bar image.Rectangle) bool {
	inner := bar.Inset(slack)
	same := 0
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		background := s.usualColour(inner, y)
		for x := inner.Min.X + 1; x < inner.Max.X; x++ {
			here := colourAt(s.img, x, y)
			if here == background || here.distance(colourAt(s.img, x-1, y)) <= 1 { // or a smooth shading
				same++
			}
		}
	}
	return 2*same >= inner.Dx()*inner.Dy()
}

// barHeight returns the distance to the first line that crosses most of the frame.
func (s *survey) barHeight(frame image.Rectangle) (height int, ruled bool) {
	width := span{frame.Min.X, frame.Max.X}
	for y := frame.Min.Y + shortestBar; y < min(frame.Min.Y+tallestBar, frame.Max.Y-shortestBar); y++ {
		if 4*s.across[y:y+1].length(width) >= 3*width.length() {
			return y - frame.Min.Y, true
		}
	}
	return usualBar, false
}
