package frames

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/focusbench/focusbench/runner/models/ocr/internal/text"
)

// classify says what the rectangle grown from c is, or false if it is only a part of something.
func (s *survey) classify(c corner, box image.Rectangle) (Frame, bool) {
	const smallestPane = 150 // anything less is an icon or a button
	free := c.sideStarts && c.topStarts && !s.atBorder(c.X)
	bar := s.titleBar(box)
	convincing := bar.unmistakable() || bar.plausible() && (free || c.Y == 0)
	if bar.fits(box) && convincing && s.plain(bar.box) {
		return bar.window(box), true
	}
	if c.sideStarts && !s.atBorder(c.X) && s.listsItems(box) && s.floats(box) {
		return Frame{Kind: Menu, Box: box}, true
	}
	return Frame{Kind: Pane, Box: box}, free && min(box.Dx(), box.Dy()) >= smallestPane
}

// refine settles the kind of frame i, now that all the frames are known.
func (s *survey) refine(fs Frames, i int) {
	f := &fs[i]
	if f.Kind == Pane {
		// It is in no window, so a ruled-off heading is a title even if its buttons are hidden.
		if bar := s.titleBar(f.Box); bar.ruled && len(bar.title) > 0 && bar.fits(f.Box) {
			*f = bar.window(f.Box)
		}
	}
	if f.Kind == Window && s.hasDialogButtons(fs, i) {
		f.Kind = Dialog
	}
}

func (b titleBar) window(box image.Rectangle) Frame {
	return Frame{Kind: Window, Box: box, TitleBar: b.box, Title: b.String()}
}

// fits reports whether b has the proportions of a title bar on frame. A tab
// has a label and a cross too, but is stubbier.
func (b titleBar) fits(frame image.Rectangle) bool {
	const (
		leastWidth  = 6 // in bar heights
		leastHeight = 3 // in bar heights
		deepest     = 5 // in heights of its title
	)
	if len(b.title) > 0 && b.box.Dy() > deepest*b.title[0].Box.Dy() {
		return false
	}
	return frame.Dx() >= leastWidth*b.box.Dy() && frame.Dy() >= leastHeight*b.box.Dy()
}

// unmistakable reports whether b is a title bar wherever it stands, even where a toolbar could.
func (b titleBar) unmistakable() bool {
	return b.buttons >= usualButtons && (b.centred || b.hasCross && len(b.title) > 0)
}

// plausible reports whether b will do as the title bar of a rectangle that stands free.
func (b titleBar) plausible() bool {
	if len(b.title) == 0 {
		return b.hasCross && b.buttons >= usualButtons
	}
	return b.hasCross || b.buttons >= usualButtons || b.centred && b.buttons > 0
}

// dialogButtons are the labels of the buttons that end a dialog.
var dialogButtons = []string{"ok", "cancel", "close", "apply", "yes", "no"}

// hasDialogButtons reports whether the frame at index i has a dialog's buttons along its top or bottom.
func (s *survey) hasDialogButtons(fs Frames, i int) bool {
	const rowDepth = 5 // in line heights
	box := fs[i].Box
	return slices.ContainsFunc(s.phrasesIn(box), func(p text.Phrase) bool {
		word := strings.TrimFunc(p.Words[len(p.Words)-1].Text, unicode.IsPunct)
		atEnd := box.Max.Y-p.Box.Max.Y <= rowDepth*p.Box.Dy() || p.Box.In(fs[i].TitleBar)
		isButton := len(p.Words) <= 2 && slices.Contains(dialogButtons, strings.ToLower(word))
		return atEnd && isButton && fs.At(p.Box.Min) == i
	})
}

// phrasesIn returns the phrases whose middle is in box, from the top down.
func (s *survey) phrasesIn(box image.Rectangle) []text.Phrase {
	var inside []text.Phrase
	for _, p := range s.phrases {
		if p.Centre().In(box) {
			inside = append(inside, p)
		}
	}
	return inside
}
