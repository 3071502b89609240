package match

import (
	"regexp"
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
	// placeWorth is for words after "in" or "of", or before "window".
	placeWorth = 0.45
	// capitalBoost applies to a capital within the sentence, widgetBoost to
	// the words before "button" or "menu", and quoteWorth to quoted words.
	capitalBoost = 1.4
	widgetBoost  = 1.5
	quoteWorth   = 2.5
)

// quotePattern matches a quotation. An apostrophe within a word opens none.
var quotePattern = regexp.MustCompile(`"[^"]+"|“[^”]+”|‘[^’]+’|«[^»]+»|「[^」]+」|\B'[^']+'\B`)

// A spoken word is a word of a command as it was written.
type spoken struct {
	word            string
	capital, quoted bool
	// opensClause is set on the first word, and after a comma or the like.
	opensClause bool
}

func split(command string) []spoken {
	quotes := quotePattern.FindAllStringIndex(command, -1)
	var words []spoken
	end := 0
	for _, at := range tokenPattern.FindAllStringIndex(command, -1) {
		first, _ := utf8.DecodeRuneInString(command[at[0]:])
		between := command[end:at[0]]
		w := spoken{word: fold(command[at[0]:at[1]])}
		w.opensClause = end == 0 || strings.ContainsAny(between, ",;:.!?") && strings.HasSuffix(between, " ")
		w.capital = (unicode.IsUpper(first) || unicode.IsDigit(first)) && end > 0
		for _, quote := range quotes {
			w.quoted = w.quoted || quote[0] <= at[0] && at[1] <= quote[1]
		}
		words, end = append(words, w), at[1]
	}
	return words
}

// parse weighs each word of a command by its part in the sentence.
func parse(command string) []term {
	words := split(command)
	terms := make([]term, len(words))
	placing, named := false, false // within "in the ..."; past the verb and its particles
	for i, w := range words {
		if w.opensClause {
			placing, named = false, false
		}
		t := term{word: w.word, label: 1, place: 1}
		plain := !w.quoted && (!w.capital || w.word == "i" || w.opensClause)
		switch {
		case w.quoted:
			t.label = quoteWorth
		case plain && placers[w.word]:
			t.label, t.place = fillerWorth, 0
			placing = named || w.opensClause // not the "on" of "click on"
		case plain && fillers[w.word]:
			t.label, t.place = fillerWorth, 0
		case plain && !named && gestures[w.word]:
			t.label, t.place = gestureWorth, 0
		case plain && (widgets[w.word] || containers[w.word]):
			t.label, t.place = widgetWorth, 0
			named = true
		case !plain:
			t.label = capitalBoost
		}
		if t.place > 0 {
			named = true
			t.label *= roleFactor(words[i+1:], placing)
		}
		terms[i] = t
	}
	return terms
}

// roleFactor scales a word's worth by what its noun phrase turns out to be
// about, which the words after it tell.
func roleFactor(after []spoken, placing bool) float64 {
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
