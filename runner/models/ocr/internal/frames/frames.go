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
	for i, f := range fs {
		if p.In(f.Box) {
			return i
		}
	}
	return -1
}

// Owner returns the index of the frame that a menu or dialog seems to belong
// to, which is the one behind its top edge. Otherwise it returns -1.
func (fs Frames) Owner(i int) int {
	if f := fs[i]; f.Kind == Menu || f.Kind == Dialog {
		if behind := fs[i+1:].At(f.Box.Min.Add(image.Pt(smallestSide/2, 0))); behind >= 0 {
			return i + 1 + behind
		}
	}
	return -1
}

// A scene is a picture and what has been measured on it.
type scene struct {
	img          *image.RGBA
	phrases      []text.Phrase
	across, down rules
}

// rounds is how many layers of overlap are resolved. Each round follows
// borders behind the frames that the round before found.
const rounds = 3

// Find returns the frames on img, whose text is phrases. The origin of img must be (0,0).
func Find(img *image.RGBA, phrases []text.Phrase) Frames {
	s := &scene{img: img, phrases: phrases}
	s.across, s.down = findRules(img)
	corners := s.findCorners()
	var found Frames
	for range rounds {
		found = distinct(s.grow(corners, found))
	}
	found = s.stack(found)
	for i, f := range found {
		if f.Kind == Window && s.asks(found, i) {
			found[i].Kind = Dialog
		}
		found[i].Certainty = s.certainty(f)
	}
	s.markFocus(found)
	return found
}

// certainty falls with the share of the border that had to be inferred, and is
// lower for a bare rectangle, which may be only a part of a window.
func (s *scene) certainty(f Frame) float64 {
	const unseenCost, paneCertainty = 0.2, 0.6
	drawn, length := s.borderWithin(f.Box, s.img.Rect)
	certainty := 1 - unseenCost*float64(length-drawn)/float64(length)
	if f.Kind == Pane {
		return certainty * paneCertainty
	}
	return certainty
}

// grow returns a frame for each corner that has one, given the frames known so far.
func (s *scene) grow(corners []corner, known Frames) Frames {
	var grown Frames
	for _, c := range corners {
		// A frame that holds a visible corner is behind it, or is the corner's own.
		var others []image.Rectangle
		for _, f := range known {
			if !c.Add(image.Pt(c.dir*2*slack, 2*slack)).In(f.Box) {
				others = append(others, f.Box)
			}
		}
		if box, ok := s.outline(c, others); ok {
			if f, ok := s.classify(c, box); ok {
				grown = append(grown, f)
			}
		}
	}
	return grown
}

// distinct drops the frames that repeat a better one or are a pane of it.
func distinct(candidates Frames) Frames {
	slices.SortStableFunc(candidates, func(a, b Frame) int {
		return cmp.Or(min(b.TitleBar.Dy(), 1)-min(a.TitleBar.Dy(), 1), b.area()-a.area())
	})
	var kept Frames
	for _, f := range candidates {
		if !slices.ContainsFunc(kept, f.partOf) {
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

func (f Frame) partOf(whole Frame) bool {
	const margin = 2 * slack
	sameSide := abs(f.Box.Min.X-whole.Box.Min.X) <= margin || abs(f.Box.Max.X-whole.Box.Max.X) <= margin
	if sameSide && abs(f.Box.Min.Y-whole.Box.Min.Y) <= margin {
		return true
	}
	return f.Kind == Pane && f.Box.In(whole.Box.Inset(-margin))
}

// stopAt ends f where a window tiled below it begins. Their sides form one line.
func (f *Frame) stopAt(below Frame) {
	lowerPart := f.Box
	lowerPart.Min.Y = below.Box.Min.Y
	if below.Kind == Window && lowerPart.Min.Y >= f.Box.Min.Y+tallestBar && !lowerPart.Empty() && lowerPart.In(below.Box.Inset(-slack)) {
		f.Box.Max.Y = below.Box.Min.Y
	}
}
