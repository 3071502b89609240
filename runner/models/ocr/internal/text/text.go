// Package text reads the text on a screenshot.
//
// Tesseract's own layout analysis expects a page: it is slow on a desktop, and
// loses lone keys and light text on dark. So this package finds the lines
// itself, from edges, and hands Tesseract each one black on white.
package text

import (
	"context"
	"image"
	"strings"

	"github.com/focusbench/focusbench/runner/models/ocr/internal/tesseract"
)

// A Word is a run of characters with no space in it.
type Word struct {
	Text string
	Box  image.Rectangle
	// Confidence runs from 0 to 1. Icons read as short words of low confidence.
	Confidence float64
}

// A Phrase is words that stand together on a line: a label, a title, a line of prose.
type Phrase struct {
	Words []Word
	Box   image.Rectangle
	// Contrast is the distance in brightness from ink to background, from 0 to 1.
	Contrast float64
}

// Centre returns the middle of the phrase.
func (p Phrase) Centre() image.Point { return p.Box.Min.Add(p.Box.Max).Div(2) }

func (p Phrase) String() string {
	words := make([]string, len(p.Words))
	for i, w := range p.Words {
		words[i] = w.Text
	}
	return strings.Join(words, " ")
}

// Read returns the phrases on img, from the top down. The origin of img must be (0,0).
func Read(ctx context.Context, engine *tesseract.Engine, img *image.RGBA) ([]Phrase, error) {
	lines := joinLines(findMarks(img))
	strips := make([]strip, len(lines))
	pages := make([]*image.Gray, len(lines))
	for i, line := range lines {
		strips[i] = newStrip(img, line)
		pages[i] = strips[i].image
	}
	readings, err := engine.Read(ctx, pages)
	if err != nil {
		return nil, err
	}
	var phrases []Phrase
	for i, words := range readings {
		phrase := Phrase{Box: lines[i], Contrast: strips[i].contrast}
		for _, w := range words {
			box := image.Rect(strips[i].pictureX(w.Left), lines[i].Min.Y, strips[i].pictureX(w.Right), lines[i].Max.Y)
			phrase.Words = append(phrase.Words, Word{w.Text, box, w.Confidence})
		}
		if len(phrase.Words) > 0 {
			phrases = append(phrases, phrase)
		}
	}
	return phrases, nil
}
