// Package frames finds windows, dialogs and menus on a screenshot, from its pixels.
package frames

import (
	"cmp"
	"image"
	"slices"

	"github.com/focusbench/focusbench/runner/models/ocr/internal/text"
)

// A Kind is what a frame seems to be.
type Kind int

// The kinds.
const (
	Pane   Kind = iota // a rectangle with no title bar in sight
	Window             // a rectangle with a title bar
	Dialog             // a window that asks for an answer
	Menu               // an open menu or drop-down list
)

// A Frame is the outline of a window, dialog or menu.
type Frame struct {
	Kind Kind
	// Box takes in the parts that other frames hide, as far as they can be inferred.
	Box image.Rectangle
	// TitleBar is empty for a pane or a menu.
	TitleBar image.Rectangle
	Title    string
	// Focused marks the one frame that looks as if it has the keyboard.
	Focused bool
	// Certainty is the chance that Box is a whole window, dialog or menu.
	Certainty float64
}

func (f Frame) area() int { return f.Box.Dx() * f.Box.Dy() }

// Frames lists frames from the front to the back.
type Frames []Frame

// At returns the index of the frontmost frame under p, or -1.
func (fs Frames) At(p image.Point) int {
	return slices.IndexFunc(fs, func(f Frame) bool { return p.In(f.Box) })
}

// Owner returns the index of the frame that a menu or dialog seems to belong
// to, which is the one behind its top edge. Otherwise it returns -1.
func (fs Frames) Owner(i int) int {
	f := fs[i]
	if f.Kind != Menu && f.Kind != Dialog {
		return -1
	}
	behind := fs[i+1:].At(f.Box.Min.Add(image.Pt(smallestSide/2, 0)))
	if behind < 0 {
		return -1
	}
	return i + 1 + behind
}

// A survey is a picture and what has been measured on it.
type survey struct {
	img          *image.RGBA
	phrases      []text.Phrase
	across, down rules
	bars         map[image.Rectangle]titleBar
}

// rounds is how many layers of overlap are resolved. Each round follows
// borders behind the frames that the round before found.
const rounds = 3

// Find returns the frames on img, whose text is phrases. The origin of img must be (0,0).
func Find(img *image.RGBA, phrases []text.Phrase) Frames {
	s := &survey{img: img, phrases: phrases, bars: map[image.Rectangle]titleBar{}}
	s.across, s.down = findRules(img)
	corners := s.findCorners()
	var found Frames
	for range rounds {
		found = distinct(s.grow(corners, found))
	}
	found = s.stack(withoutCards(found))
	for i := range found {
		s.refine(found, i)
		found[i].Certainty = s.certainty(found[i])
	}
	s.markFocus(found)
	return found
}

// certainty falls with the share of the border that had to be inferred, and is
// lower for a bare rectangle, which may be only a part of a window.
func (s *survey) certainty(f Frame) float64 {
	const unseenCost = 0.2
	const paneCertainty = 0.6
	drawn, length := s.borderWithin(f.Box, s.img.Rect)
	certainty := 1 - unseenCost*float64(length-drawn)/float64(length)
	if f.Kind == Pane {
		return certainty * paneCertainty
	}
	return certainty
}

// grow returns a frame for each corner that has one, given the frames known so far.
func (s *survey) grow(corners []corner, known Frames) Frames {
	var grown Frames
	for _, c := range corners {
		box, ok := s.outline(c, known.mayHide(c))
		if !ok {
			continue
		}
		if f, ok := s.classify(c, box); ok {
			grown = append(grown, f)
		}
	}
	return grown
}

// mayHide returns the frames that could hide part of one that begins at c.
func (fs Frames) mayHide(c corner) []image.Rectangle {
	inside := c.Add(image.Pt(c.dir*margin, margin))
	host := slices.IndexFunc(fs, func(f Frame) bool { return inside.In(f.Box) && c.Y > f.Box.Min.Y+margin })
	var boxes []image.Rectangle
	for _, f := range fs {
		// A frame that holds a visible corner is behind it, or is the corner's
		// own. And a line within a window does not run on under its neighbour.
		if !inside.In(f.Box) && (host < 0 || f.Box.Overlaps(fs[host].Box.Inset(margin))) {
			boxes = append(boxes, f.Box)
		}
	}
	return boxes
}

// distinct drops the frames that repeat a better one or are a pane of it.
func distinct(candidates Frames) Frames {
	slices.SortStableFunc(candidates, func(a, b Frame) int {
		titled := min(b.TitleBar.Dy(), 1) - min(a.TitleBar.Dy(), 1)
		return cmp.Or(titled, a.Box.Min.Y-b.Box.Min.Y, b.area()-a.area()) // the outermost first
	})
	var kept Frames
	for _, f := range candidates {
		if !slices.ContainsFunc(kept, f.repeats) && (f.Kind != Pane || !kept.hold(f.Box)) {
			kept = append(kept, f)
		}
	}
	for i := range kept {
		for _, below := range kept {
			kept[i].stopAt(below)
		}
	}
	return kept
}

// repeats reports whether f and other grew from the same top edge.
func (f Frame) repeats(other Frame) bool {
	sameSide := abs(f.Box.Min.X-other.Box.Min.X) <= margin || abs(f.Box.Max.X-other.Box.Max.X) <= margin
	return sameSide && (abs(f.Box.Min.Y-other.Box.Min.Y) <= margin || f.TitleBar.Overlaps(other.TitleBar))
}

// hold reports whether every corner of box lies in some frame.
func (fs Frames) hold(box image.Rectangle) bool {
	r := box.Inset(margin)
	corners := []image.Point{r.Min, r.Max, {r.Min.X, r.Max.Y}, {r.Max.X, r.Min.Y}}
	return !slices.ContainsFunc(corners, func(p image.Point) bool { return fs.At(p) < 0 })
}

// stopAt ends f where a window tiled below it begins. Their sides form one line.
func (f *Frame) stopAt(below Frame) {
	lowerPart := f.Box
	lowerPart.Min.Y = below.Box.Min.Y
	clearOfTitleBar := lowerPart.Min.Y >= f.Box.Min.Y+tallestBar
	covered := !lowerPart.Empty() && lowerPart.In(below.Box.Inset(-slack))
	if below.Kind == Window && clearOfTitleBar && covered {
		f.Box.Max.Y = below.Box.Min.Y
	}
}
