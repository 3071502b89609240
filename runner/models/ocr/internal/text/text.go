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
	lines := findLines(img)
	strips := make([]strip, len(lines))
	var pages []*image.Gray
	pageOf := map[string]int{} // lines that look the same are read once
	for i, line := range lines {
		strips[i] = newStrip(img, line)
		if _, ok := pageOf[string(strips[i].image.Pix)]; !ok {
			pageOf[string(strips[i].image.Pix)] = len(pages)
			pages = append(pages, strips[i].image)
		}
	}
	readings, err := engine.Read(ctx, pages)
	if err != nil {
		return nil, err
	}
	var phrases []Phrase
	for i, strip := range strips {
		if words := readings[pageOf[string(strip.image.Pix)]]; len(words) > 0 {
			phrases = append(phrases, Phrase{place(words, strip, lines[i]), lines[i], strip.contrast})
		}
	}
	return phrases, nil
}

// place moves the words that were read on a strip back to their line.
func place(words []tesseract.Word, s strip, line image.Rectangle) []Word {
	placed := make([]Word, len(words))
	for i, w := range words {
		if i+1 < len(words) && words[i+1].Left > w.Left {
			w.Right = min(w.Right, words[i+1].Left) // Tesseract lets a box run over the next words
		}
		// Unsure of a lone glyph, Tesseract gives both its guesses: "Cc", "5S".
		if letters := []rune(w.Text); len(letters) == 2 && line.Dx() < line.Dy() {
			w.Text = string(letters[:1])
		}
		placed[i] = Word{w.Text, image.Rect(s.pictureX(w.Left), line.Min.Y, s.pictureX(w.Right), line.Max.Y), w.Confidence}
	}
	return placed
}
