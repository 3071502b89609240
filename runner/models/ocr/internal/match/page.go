package match

import (
	"image"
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
	frame   int
	inTitle bool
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
				l.tokens = append(l.tokens, token{word, w.Box, w.Confidence})
			}
		}
		if len(l.tokens) > 0 {
			page.labels = append(page.labels, l)
		}
	}
	return page
}
