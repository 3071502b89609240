// Package text reads the text on a screenshot.
//
// Tesseract's own layout analysis expects a page: it is slow on a desktop, and
// loses lone keys and light text on dark. So this package finds the lines
// itself, from edges, and hands Tesseract each one black on white.
package text

import (
	"context"
	"image"
	"slices"
	"strings"
	"unicode"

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

// Legible tells words from the few letters that OCR makes of an icon.
func (p Phrase) Legible() bool {
	const (
		leastLetters    = 3
		leastConfidence = 0.6
		leastAspect     = 5
	)
	return p.Box.Dx() >= leastAspect*p.Box.Dy() || slices.ContainsFunc(p.Words, func(w Word) bool {
		return w.Confidence >= leastConfidence && len(strings.TrimFunc(w.Text, unicode.IsPunct)) >= leastLetters
	})
}

func (p Phrase) String() string {
	words := make([]string, len(p.Words))
	for i, w := range p.Words {
		words[i] = w.Text
	}
	return strings.Join(words, " ")
}

// Read returns the phrases on img, from the top down. The origin of img must be (0,0).
func Read(ctx context.Context, engine *tesseract.Engine, img *image.RGBA) ([]Phrase, error) {
	var strips []strip
	var pages []*image.Gray
	pageOf := map[string]int{} // lines that look the same are read once
	for _, line := range findLines(img) {
		s, ok := newStrip(img, line)
		if !ok {
			continue
		}
		strips = append(strips, s)
		if _, ok := pageOf[string(s.image.Pix)]; !ok {
			pageOf[string(s.image.Pix)] = len(pages)
			pages = append(pages, s.image)
		}
	}
	readings, err := engine.Read(ctx, pages)
	if err != nil {
		return nil, err
	}
	var phrases []Phrase
	for _, s := range strips {
		if words := readings[pageOf[string(s.image.Pix)]]; len(words) > 0 {
			phrases = append(phrases, Phrase{Words: s.place(words), Box: s.line, Contrast: s.contrast})
		}
	}
	return phrases, nil
}

// place moves the words that were read on a strip back to their line.
func (s strip) place(words []tesseract.Word) []Word {
	line := s.line
	placed := make([]Word, len(words))
	for i, w := range words {
		if i+1 < len(words) && words[i+1].Left > w.Left {
			w.Right = min(w.Right, words[i+1].Left) // Tesseract lets a box run over the next words
		}
		// Unsure of a lone glyph, Tesseract gives both its guesses: "Cc", "5S".
		if letters := []rune(w.Text); len(letters) == 2 && line.Dx() < line.Dy() {
			w.Text = string(letters[:1])
		}
		box := image.Rect(s.pictureX(w.Left), line.Min.Y, s.pictureX(w.Right), line.Max.Y)
		placed[i] = Word{Text: w.Text, Box: box, Confidence: w.Confidence}
	}
	return placed
}
