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

// A survey holds where on a page each term of a command is found.
type survey struct {
	page  *Page
	terms []term
	// sightings has a list for each term.
	sightings [][]sighting
}

type sighting struct {
	label int
	alike float64
	// cue is set when the label does not hold the term, but a sign of the kind
	// of application that the term names.
	cue bool
}

func (p *Page) survey(terms []term) survey {
	s := survey{p, terms, make([][]sighting, len(terms))}
	for i, t := range terms {
		if t.place == 0 {
			continue
		}
		for j, l := range p.labels {
			for _, seen := range l.tokens {
				if alike := mention(t.word, seen.word); alike > 0 {
					s.sightings[i] = append(s.sightings[i], sighting{j, alike, false})
				} else if kindCues[t.word][seen.word] {
					s.sightings[i] = append(s.sightings[i], sighting{j, 1, true})
				}
			}
		}
	}
	return s
}

// mention is a similarity for words round the target. A single letter says
// little, and OCR runs the parts of a path together.
func mention(said, seen string) float64 {
	const tellingLength, embeddedLength = 2, 5
	length := utf8.RuneCountInString(said)
	if length >= embeddedLength && said != seen && strings.Contains(seen, said) {
		return inflected
	}
	return similarity(said, seen) * float64(min(length, tellingLength)) / tellingLength
}

// support returns what the terms outside a add to a target in frame, and which
// did. With an empty target, it returns what they say for the frame as a whole.
func (s survey) support(frame int, target image.Rectangle, a alignment) (total float64, words []string) {
	for i, t := range s.terms {
		if a.from <= i && i < a.to {
			continue
		}
		best := 0.0
		if deskWords[t.word] && frame < 0 {
			best = inTitle
		}
		for _, seen := range s.sightings[i] {
			switch l := s.page.labels[seen.label]; {
			case l.frame == frame:
				best = max(best, seen.worth(l), seen.alike*nearby*closeness(target, l.Box))
			case frame >= 0 && l.frame >= 0 && l.frame == s.page.Frames.Owner(frame):
				best = max(best, seen.worth(l))
			}
		}
		if best > 0 {
			total, words = total+best*t.place, append(words, t.word)
		}
	}
	return total, words
}

// worth is what a sighting in l says for l's window as a whole.
func (s sighting) worth(l label) float64 {
	switch {
	case s.cue:
		return byKind
	case l.inTitle:
		return s.alike * inTitle
	}
	return s.alike * inWindow
}

// closeness falls from 1 towards 0 as other lies further from target. Text on
// the same row counts as close even across a table.
func closeness(target, other image.Rectangle) float64 {
	const rowsToHalf, columnsToHalf = 8, 150 // in line heights
	if target.Empty() {
		return 0
	}
	line := float64(target.Dy())
	dx := float64(max(other.Min.X-target.Max.X, target.Min.X-other.Max.X, 0)) / line
	dy := float64(max(other.Min.Y-target.Max.Y, target.Min.Y-other.Max.Y, 0)) / line
	return 1 / (1 + dy/rowsToHalf + dx/columnsToHalf)
}
