// Package match finds the text on a picture that a command asks for.
//
// Every phrase is a candidate. It scores for the words of the command that it
// spells, and for the remaining words that are found round it: in its window's
// title, beside it, or elsewhere in its window. So "Save in Notes" prefers the
// Save under the title Notes.
package match

import (
	"cmp"
	"image"
	"slices"

	"github.com/focusbench/focusbench/runner/models/ocr/internal/frames"
)

// A Match is a place on the page that a command may mean.
type Match struct {
	// Text is the phrase as it was read, and Box the part of it that matched.
	Text string
	Box  image.Rectangle
	// Frame indexes Page.Frames, and is -1 outside them all.
	Frame int
	// Context lists the command's other words that were found round it.
	Context []string
	// Score is about 1 for each plain word of the command that is explained.
	Score float64
}

const (
	// leastScore is the least that a label must score by itself: about half of a plain word.
	leastScore = 0.4
	// titleFactor discounts a title, which names a window and is seldom the target.
	titleFactor = 0.3
)

// What a frame adds to a match by its state: enough to settle ties.
const (
	focusBonus  = 0.1
	dialogBonus = 0.2
	menuBonus   = 0.3
)

// Find returns the places that command may mean, the best first.
func (p *Page) Find(command string) []Match { return p.find(p.search(parse(command))) }

func (p *Page) find(around search) []Match {
	var matches []Match
	for _, l := range p.labels {
		a := align(around.terms, l)
		score := a.score()
		if l.isTitle {
			score *= titleFactor
		}
		if score < leastScore {
			continue
		}
		support, context := around.support(l.frame, l.Box, a)
		matches = append(matches, Match{
			Text:    l.String(),
			Box:     a.box,
			Frame:   l.frame,
			Context: context,
			Score:   score + support + p.prior(l.frame),
		})
	}
	slices.SortStableFunc(matches, byScore)
	return matches
}

// byScore orders the best match first.
func byScore(a, b Match) int { return cmp.Compare(b.Score, a.Score) }

func (p *Page) prior(frame int) float64 {
	if frame < 0 {
		return 0
	}
	switch f := p.Frames[frame]; {
	case f.Kind == frames.Menu:
		return menuBonus
	case f.Kind == frames.Dialog:
		return dialogBonus
	case f.Focused:
		return focusBonus
	}
	return 0
}
