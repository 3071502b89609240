package match

import "image"

// An alignment is a run of a command's terms that a run of a label's tokens spells.
type alignment struct {
	// from and to bound the terms, as in a slice.
	from, to int
	// worth sums what the terms are worth as a label, less misreadings.
	worth float64
	// coverage is the share of the label that the run takes up.
	coverage float64
	box      image.Rectangle
}

// partialFloor is what a match keeps of its worth when it is a tiny part of its label.
const partialFloor = 0.2

// score favours a match that is the whole label: a button, not a word in prose.
func (a alignment) score() float64 {
	return a.worth * (partialFloor + (1-partialFloor)*a.coverage)
}

// align returns the best alignment of terms with l. Its worth is 0 if there is none.
func align(terms []term, l label) alignment {
	var best alignment
	for i := range terms {
		for j := range l.tokens {
			if a := alignFrom(terms, i, l.tokens, j); a.score() > best.score() {
				best = a
			}
		}
	}
	return best
}

// alignFrom follows terms from i and tokens from j for as long as they agree.
// Once begun, it passes over filler words on either side.
func alignFrom(terms []term, i int, seen []token, j int) alignment {
	a := alignment{from: i}
	matched := 0.0
	for i < len(terms) && j < len(seen) {
		alike, said, read := compareFirst(terms[i:], seen[j:])
		switch {
		case alike > 0:
			for _, t := range terms[i : i+said] {
				a.worth += alike * t.label
			}
			for _, t := range seen[j : j+read] {
				matched += t.weight()
				a.box = a.box.Union(t.box)
			}
			i += said
			j += read
			a.to = i
		case matched == 0:
			return a
		case fillers[terms[i].word]:
			i++
		case fillers[seen[j].word]:
			j++
		default:
			i = len(terms) // the run ends here
		}
	}
	total := 0.0
	for _, t := range seen {
		total += t.weight()
	}
	a.coverage = matched / total
	return a
}

// compareFirst compares the first term with the first token, allowing for a space that
// one has and the other lacks. It returns how many of each it used.
func compareFirst(terms []term, seen []token) (alike float64, said, read int) {
	word := terms[0].word
	switch {
	case word == seen[0].word || spokenKeys[word] == seen[0].word:
		return 1, 1, 1
	case len(terms) > 1 && word+terms[1].word == seen[0].word:
		return lookalike, 2, 1
	case len(seen) > 1 && word == seen[0].word+seen[1].word:
		return lookalike, 1, 2
	}
	if (gestures[word] || openers[word]) && stem(word) == stem(seen[0].word) {
		return 0, 1, 1 // "show" is not "Shows"
	}
	return similarity(word, seen[0].word), 1, 1
}
