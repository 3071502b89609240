package match

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/focusbench/focusbench/runner/models/ocr/internal/frames"
	"github.com/focusbench/focusbench/runner/models/ocr/internal/text"
)

// A Page is the text and frames of one picture, ready for any number of
// commands. It is safe for concurrent use.
type Page struct {
	Frames frames.Frames
	labels []label
}

// A label is a phrase on the page, as tokens.
type label struct {
	text.Phrase
	tokens []token
	// frame indexes Page.Frames, and is -1 outside them all.
	frame int
	// inTitle is set in a title bar, and isTitle unless the label is one of the tabs or buttons there.
	inTitle, isTitle bool
}

type token struct {
	word       string
	box        image.Rectangle
	confidence float64
}

// weight is the token's share in its label. An icon or a check box beside the
// text reads as a short or doubtful word, and counts for little.
func (t token) weight() float64 {
	const fullLength = 4
	return max(t.confidence, 0.2) * float64(min(utf8.RuneCountInString(t.word), fullLength)) / fullLength
}

// NewPage places each phrase in its frame.
func NewPage(phrases []text.Phrase, found frames.Frames) *Page {
	page := &Page{Frames: found}
	for _, phrase := range phrases {
		l := label{Phrase: phrase, frame: found.At(phrase.Centre())}
		l.inTitle = l.frame >= 0 && phrase.Centre().In(found[l.frame].TitleBar)
		for _, w := range phrase.Words {
			for _, word := range tokens(w.Text) {
				l.tokens = append(l.tokens, token{word: word, box: w.Box, confidence: w.Confidence})
			}
		}
		if len(l.tokens) > 0 {
			page.labels = append(page.labels, l)
		}
	}
	for i, l := range page.labels {
		// A title is much longer than anything else on its bar.
		page.labels[i].isTitle = l.inTitle && !slices.ContainsFunc(page.labels, func(o label) bool {
			return o.inTitle && o.frame == l.frame && o.Box != l.Box && o.Legible() && 3*o.Box.Dx() > 2*l.Box.Dx()
		})
	}
	return page
}
