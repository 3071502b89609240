package match

import (
	"image"
	"strings"
	"unicode/utf8"
)

// What a word of the command adds to a candidate, by where it is found.
const (
	inTitle  = 0.9
	nearby   = 0.8
	byKind   = 0.6
	inWindow = 0.4
)

// A search holds where on a page each term of a command is found.
type search struct {
	page  *Page
	terms []term
	// occurrences has a list for each term.
	occurrences [][]occurrence
}

// An occurrence is one place where a term is found.
type occurrence struct {
	// label indexes Page.labels.
	label int
	// alike is the similarity of the term and the token, from 0 to 1.
	alike float64
	// cue is set when the label does not hold the term, but a sign of the kind
	// of application that the term names.
	cue bool
}

func (p *Page) search(terms []term) search {
	s := search{page: p, terms: terms, occurrences: make([][]occurrence, len(terms))}
	for i, t := range terms {
		if t.place == 0 {
			continue
		}
		for j, l := range p.labels {
			for _, seen := range l.tokens {
				if alike := mention(t.word, seen.word); alike > 0 {
					s.occurrences[i] = append(s.occurrences[i], occurrence{label: j, alike: alike})
				} else if kindCues[t.word][seen.word] {
					s.occurrences[i] = append(s.occurrences[i], occurrence{label: j, alike: 1, cue: true})
				}
			}
		}
	}
	return s
}

// mention is a similarity for words round the target. A single letter says
// little, and OCR runs the parts of a path together.
func mention(said, seen string) float64 {
	const fullLength = 2
	const embeddedLength = 5
	length := utf8.RuneCountInString(said)
	if length >= embeddedLength && said != seen && strings.Contains(seen, said) {
		return inflected
	}
	return similarity(said, seen) * float64(min(length, fullLength)) / fullLength
}

// support returns the score that the terms outside the alignment add to a target in frame, and
// the words that added to it. With an empty target, it scores the frame as a whole.
func (s search) support(frame int, target image.Rectangle, a alignment) (total float64, words []string) {
	for i, t := range s.terms {
		if a.from <= i && i < a.to {
			continue
		}
		best := 0.0
		if deskWords[t.word] && frame < 0 {
			best = inTitle
		}
		for _, seen := range s.occurrences[i] {
			switch l := s.page.labels[seen.label]; {
			case l.frame == frame:
				best = max(best, seen.worth(l), seen.alike*nearby*closeness(target, l.Box))
			case frame >= 0 && l.frame >= 0 && l.frame == s.page.Frames.Owner(frame):
				best = max(best, seen.worth(l))
			}
		}
		if best > 0 {
			total += best * t.place
			words = append(words, t.word)
		}
	}
	return total, words
}

// worth is what an occurrence in l adds to any target in l's window.
func (o occurrence) worth(l label) float64 {
	switch {
	case o.cue:
		return byKind
	case l.inTitle:
		return o.alike * inTitle
	}
	return o.alike * inWindow
}

// closeness falls from 1 towards 0 as other lies further from target. Text on
// the same row counts as close even across a table.
func closeness(target, other image.Rectangle) float64 {
	// The distances at which it has fallen to a half, in line heights.
	const rowsToHalf = 8
	const columnsToHalf = 150
	if target.Empty() {
		return 0
	}
	line := float64(target.Dy())
	dx := float64(max(other.Min.X-target.Max.X, target.Min.X-other.Max.X, 0)) / line
	dy := float64(max(other.Min.Y-target.Max.Y, target.Min.Y-other.Max.Y, 0)) / line
	return 1 / (1 + dy/rowsToHalf + dx/columnsToHalf)
}
