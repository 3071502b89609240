package match

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A term is one word of a command.
type term struct {
	word string
	// label and place are what the word is worth when it is found in the
	// target's own text, and when it is found round the target.
	label, place float64
}

// What a word is worth as part of the target's label. A plain word is worth 1.
const (
	fillerWorth  = 0.1
	gestureWorth = 0.3
	widgetWorth  = 0.3
	openerWorth  = 0.7
	// objectWorth is for the object of a verb that is likely the label: the "draft" of "Delete the draft".
	objectWorth = 0.75
	// placeWorth is for words after "in" or "of", or before "window".
	placeWorth = 0.45
	// capitalBoost applies to a capital within the sentence, widgetBoost to
	// the words before "button" or "menu", and quoteWorth to quoted words.
	capitalBoost = 1.4
	widgetBoost  = 1.5
	quoteWorth   = 2.5
)

// displacedWorth is what a word that looks like part of the label is worth when it
// is found only round the target. A word that names a place is worth 1 there.
const displacedWorth = 0.7

// quotePattern matches a quotation. An apostrophe within a word opens none.
var quotePattern = regexp.MustCompile(`"[^"]+"|“[^”]+”|‘[^’]+’|«[^»]+»|「[^」]+」|\B'[^']+'\B`)

// A writtenWord is a word of a command as it was written.
type writtenWord struct {
	word            string
	capital, quoted bool
	// opensClause is set on the first word, and after a comma or the like.
	opensClause bool
}

func split(command string) []writtenWord {
	quotes := quotePattern.FindAllStringIndex(command, -1)
	var words []writtenWord
	end := 0
	for _, at := range tokenPattern.FindAllStringIndex(command, -1) {
		first, _ := utf8.DecodeRuneInString(command[at[0]:])
		between := command[end:at[0]]
		w := writtenWord{word: fold(command[at[0]:at[1]])}
		w.opensClause = end == 0 || strings.ContainsAny(between, ",;:.!?") && strings.HasSuffix(between, " ")
		w.capital = (unicode.IsUpper(first) || unicode.IsDigit(first)) && end > 0
		for _, quote := range quotes {
			w.quoted = w.quoted || quote[0] <= at[0] && at[1] <= quote[1]
		}
		words = append(words, w)
		end = at[1]
	}
	return words
}

// A clause is what has been seen of a sentence so far.
type clause struct {
	// verb is set once the verb has passed, and verbIsLabel if it is likely the target's text: "Save".
	verb, verbIsLabel bool
	// object is set once anything but the verb has been named.
	object bool
	// placing is set within "in the ...".
	placing bool
}

// parse weighs each word of a command by its part in the sentence.
func parse(command string) []term {
	words := split(command)
	terms := make([]term, len(words))
	var c clause
	for i, w := range words {
		if w.opensClause {
			c = clause{}
		}
		terms[i] = c.weigh(w, words[i+1:])
	}
	// Where another word stands out as the label, "open" only asks for a click.
	if slices.ContainsFunc(terms, func(t term) bool { return t.label > 1 }) {
		for i, t := range terms {
			if t.label == openerWorth && openers[t.word] {
				terms[i].label = gestureWorth
			}
		}
	}
	return terms
}

// weigh returns the term for the clause's next word.
func (c *clause) weigh(w writtenWord, after []writtenWord) term {
	marked := w.quoted || w.capital && w.word != "i" && !w.opensClause
	if !marked {
		if worth, ok := c.grammar(w); ok {
			return term{word: w.word, label: worth}
		}
	}
	t := term{word: w.word, label: roleFactor(after, c.placing), place: 1}
	if t.label >= 1 {
		t.place = displacedWorth
	}
	switch {
	case w.quoted:
		t.label *= quoteWorth
	case marked:
		t.label *= capitalBoost
	case !c.verb && !c.placing:
		c.verbIsLabel = true
	case c.verbIsLabel && t.label == 1:
		t.label = objectWorth
	}
	c.verb = true
	c.object = true
	return t
}

// grammar returns the worth of a word that gives the sentence its shape, or
// false for a word that names something.
func (c *clause) grammar(w writtenWord) (float64, bool) {
	switch {
	case placers[w.word]:
		c.placing = c.object || !c.verb || c.placing // not the "on" of "click on"
		return fillerWorth, true
	case fillers[w.word]:
		return fillerWorth, true
	case !c.verb && gestures[w.word]:
		c.verb = true
		return gestureWorth, true
	case !c.verb && openers[w.word]:
		c.verb = true
		return openerWorth, true
	case widgets[w.word] || containers[w.word]:
		c.object = true
		return widgetWorth, true
	}
	return 0, false
}

// roleFactor scales a word's worth by what its noun phrase turns out to be
// about, which the words after it tell.
func roleFactor(after []writtenWord, placing bool) float64 {
	for i, w := range after {
		switch {
		case w.capital || w.quoted:
			continue
		case w.word == "s" && i < len(after)-1, containers[w.word]: // "Writer's", "Budget window"
			return placeWorth
		case widgets[w.word] && !placing:
			return widgetBoost
		}
		if w.opensClause || fillers[w.word] || placers[w.word] {
			break
		}
	}
	if placing {
		return placeWorth
	}
	return 1
}
