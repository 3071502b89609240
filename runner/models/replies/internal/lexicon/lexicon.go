// Package lexicon finds the phrases that change what a point in a reply means, such as "won't" and "double-click".
package lexicon

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A Cue is a set of things that phrases signal. Each has a section in phrases.txt, which describes it.
type Cue uint16

// The cues.
const (
	Click Cue = 1 << iota
	Tool
	OtherAction
	Typing
	Refusal
	Negation
	Hedge
	Correction
	Turn
	Alternative
	Sequence
	Range
	Thought
	Dangling
	Absent
	// Plain is the cue of every word that signals nothing.
	Plain
)

// Has reports whether c holds any of the others.
func (c Cue) Has(others Cue) bool { return c&others != 0 }

var sections = map[string]Cue{
	"[click]": Click, "[tool]": Tool, "[other action]": OtherAction, "[typing]": Typing, "[refusal]": Refusal,
	"[negation]": Negation, "[hedge]": Hedge, "[correction]": Correction, "[turn]": Turn, "[alternative]": Alternative,
	"[sequence]": Sequence, "[range]": Range, "[thought]": Thought, "[dangling]": Dangling, "[absent]": Absent,
	"[plain]": Plain,
}

//go:embed phrases.txt
var phrasesFile string

// A tree holds phrases word by word.
type tree struct {
	cue  Cue
	next map[string]*tree
}

var phrases = sync.OnceValue(func() *tree {
	root := &tree{}
	var cue Cue
	for line := range strings.Lines(phrasesFile) {
		line = strings.TrimSpace(line)
		if section, ok := sections[line]; ok {
			cue = section
		} else if line != "" && line[0] != '#' {
			for phrase := range strings.SplitSeq(line, ";") {
				root.add(Split(phrase), cue)
			}
		}
	}
	return root
})

func (t *tree) add(phrase []string, cue Cue) {
	for _, word := range phrase {
		if t.next == nil {
			t.next = map[string]*tree{}
		}
		if t.next[word] == nil {
			t.next[word] = &tree{}
		}
		t = t.next[word]
	}
	t.cue |= cue
}

// longest returns the cue and the length of the longest phrase that starts words.
func (t *tree) longest(words []string) (cue Cue, length int) {
	for i, word := range words {
		if t = t.next[word]; t == nil {
			break
		}
		if t.cue != 0 {
			cue = t.cue
			length = i + 1
		}
	}
	return cue, length
}

// Punctuation, as it stands among words.
const (
	Start = "^" // of a sentence
	Pause = "," // a comma, a colon or the end of a sentence
)

// Cues returns the cue of each phrase in words, which come from [Split]. The longest phrase wins.
func Cues(words []string) []Cue {
	var cues []Cue
	for len(words) > 0 {
		cue, length := phrases().longest(words)
		if length > 0 {
			cues = append(cues, cue)
		} else if words[0] != Pause && words[0] != Start {
			cues = append(cues, Plain)
		}
		words = words[max(1, length):]
	}
	return cues
}

// In returns all the cues in text.
func In(text string) Cue {
	var all Cue
	for _, cue := range Cues(Split(text)) {
		all |= cue
	}
	return all
}

// Only reports whether text has words, and each of its phrases has one of the cues.
func Only(text string, cues Cue) bool {
	found := Cues(Split(text))
	return len(found) > 0 && !slices.ContainsFunc(found, func(c Cue) bool { return !c.Has(cues) })
}

// Split returns the words and commas of text in lower case. It splits names in snake case and camel case too.
func Split(text string) []string {
	var words []string
	start := 0
	previous := ' '
	end := func(at int) {
		if start < at {
			words = append(words, strings.ToLower(text[start:at]))
		}
		start = at
	}
	for i, r := range text {
		if !inWord(previous) {
			start = i
		}
		if !inWord(r) || standsAlone(r) || standsAlone(previous) || unicode.IsLower(previous) && unicode.IsUpper(r) {
			end(i)
		}
		previous = r
	}
	if inWord(previous) {
		end(len(text))
	}
	return words
}

func inWord(r rune) bool {
	return standsAlone(r) || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func standsAlone(r rune) bool { return r == ',' || r == '^' || Unspaced(r) }

// Unspaced reports whether r is of a script in which spaces do not set words apart. Each such letter counts as a word.
func Unspaced(r rune) bool {
	return r > unicode.MaxLatin1 &&
		(r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai))
}
