package replies

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
)

// A Grammar is one model's own way of answering a locator's question. The zero value reads every common way.
type Grammar struct{ answer, refusal *regexp.Regexp }

// NewGrammar returns the grammar of two regular expressions, which are tried on what follows a reply's
// reasoning. A reply that refusal matches says "not there". answer has the groups x and y, and for a box
// x2 and y2; a reply in which it finds no place, or several, is unparsable. An empty pattern leaves the common ways.
func NewGrammar(answer, refusal string) (g Grammar, err error) {
	if refusal != "" {
		if g.refusal, err = regexp.Compile(refusal); err != nil {
			return Grammar{}, err
		}
		if g.refusal.MatchString("") {
			return Grammar{}, errors.New("the pattern of a refusal matches every reply")
		}
	}
	if answer == "" {
		return g, nil
	}
	if g.answer, err = regexp.Compile(answer); err != nil {
		return Grammar{}, err
	}
	has := func(group string) bool { return g.answer.SubexpIndex(group) >= 0 }
	if !has("x") || !has("y") || has("x2") != has("y2") {
		return Grammar{}, errors.New(`the pattern of a reply needs groups such as (?P<x>\d+): x and y, and for a box x2 and y2`)
	}
	return g, nil
}

// read returns what the grammar makes of text, which is silent if it leaves that to the common ways.
func (g Grammar) read(text string) answer[mark] {
	if g == (Grammar{}) {
		return answer[mark]{}
	}
	text, finished := Conclusion(text)
	switch {
	case !finished || len(text) > MaxBytes:
		return answer[mark]{stance: unusable}
	case g.refusal != nil && g.refusal.MatchString(text):
		return answer[mark]{stance: absent}
	case g.answer == nil:
		return answer[mark]{}
	}
	var answers []answer[mark]
	for _, groups := range g.answer.FindAllStringSubmatch(text, -1) {
		answers = append(answers, g.place(groups))
	}
	if answers = slices.Compact(answers); len(answers) != 1 {
		return answer[mark]{stance: unusable}
	}
	return answers[0]
}

func (g Grammar) place(groups []string) answer[mark] {
	var numbers []float64
	for _, name := range []string{"x", "y", "x2", "y2"} {
		if i := g.answer.SubexpIndex(name); i >= 0 {
			n, err := strconv.ParseFloat(groups[i], 64)
			if err != nil || !(math.Abs(n) <= math.MaxInt32) { // NaN too
				return answer[mark]{stance: unusable}
			}
			numbers = append(numbers, n)
		}
	}
	last := len(numbers) - 1
	return placed(mark{x0: numbers[0], y0: numbers[1], x1: numbers[last-1], y1: numbers[last]})
}
