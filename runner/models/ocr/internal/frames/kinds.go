package frames

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/focusbench/focusbench/runner/models/ocr/internal/text"
)

// classify says what the rectangle grown from c is, or false if it is only a part of something.
func (s *scene) classify(c corner, box image.Rectangle) (Frame, bool) {
	free := c.sideStarts && c.topStarts && c.X > 0 && c.X < s.img.Rect.Max.X
	bar := s.titleBar(box)
	if bar.convinces(c.sideStarts) && box.Dy() >= 3*bar.box.Dy() {
		return Frame{Kind: Window, Box: box, TitleBar: bar.box, Title: bar.String()}, true
	}
	if c.sideStarts && s.listsItems(box) {
		return Frame{Kind: Menu, Box: box}, true
	}
	const smallestPane = 150 // anything less is an icon or a button
	return Frame{Kind: Pane, Box: box}, free && min(box.Dx(), box.Dy()) >= smallestPane
}

// convinces reports whether b is a title bar. It takes more to show that when
// the frame's side goes on above it, as it does for every toolbar.
func (b titleBar) convinces(sideStarts bool) bool {
	const leastAspect = 6 // a tab has a label and a cross too
	if b.box.Dx() < leastAspect*b.box.Dy() {
		return false
	}
	titled := len(b.title) > 0
	if sideStarts {
		return titled && b.closer || b.centred && b.buttons > 0 || b.buttons >= usualButtons && (titled || b.closer)
	}
	return b.buttons >= usualButtons && (b.centred || b.closer)
}

// listsItems reports whether box holds a column of short, well-spaced labels
// from its top to its bottom. Distances are in line heights.
func (s *scene) listsItems(box image.Rectangle) bool {
	const (
		widest, deepestIndent = 45, 5
		endMargin, widestStep = 2, 5.5
		narrowestStep         = 1.5
	)
	items := slices.DeleteFunc(s.phrasesIn(box), func(p text.Phrase) bool { return !legible(p) })
	if len(items) < 2 {
		return false
	}
	line := items[0].Box.Dy()
	items = slices.DeleteFunc(items, func(p text.Phrase) bool { return p.Box.Min.X > box.Min.X+deepestIndent*line })
	if len(items) < 2 || box.Dx() > widest*line {
		return false
	}
	first, last := items[0].Box, items[len(items)-1].Box
	step := float64(last.Min.Y-first.Min.Y) / float64((len(items)-1)*line)
	return first.Min.Y-box.Min.Y <= endMargin*line && box.Max.Y-last.Max.Y <= endMargin*line &&
		narrowestStep <= step && step <= widestStep/2
}

// answers are the buttons that end a dialog.
var answers = []string{"ok", "cancel", "close", "apply", "yes", "no"}

// asks reports whether the frame at index i has a dialog's buttons along its top or bottom.
func (s *scene) asks(fs Frames, i int) bool {
	const rowDepth = 5 // in line heights
	box := fs[i].Box
	return slices.ContainsFunc(s.phrasesIn(box), func(p text.Phrase) bool {
		word := strings.TrimFunc(p.Words[len(p.Words)-1].Text, unicode.IsPunct)
		atEnd := box.Max.Y-p.Box.Max.Y <= rowDepth*p.Box.Dy() || p.Box.In(fs[i].TitleBar)
		return atEnd && len(p.Words) <= 2 && slices.Contains(answers, strings.ToLower(word)) && fs.At(p.Box.Min) == i
	})
}

// phrasesIn returns the phrases whose middle is in box, from the top down.
func (s *scene) phrasesIn(box image.Rectangle) []text.Phrase {
	var inside []text.Phrase
	for _, p := range s.phrases {
		if p.Centre().In(box) {
			inside = append(inside, p)
		}
	}
	return inside
}
