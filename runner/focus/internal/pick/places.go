package pick

import (
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/words"
)

// A place is the words with which a command says where it applies, as "the Budget window" in
// "Sort by date in the Budget window".
type place struct {
	// words are as the command spells them, without those that name nothing.
	words []string
	// definite is set after "the" or "my", which few programs' names take.
	definite bool
	// window is set if the place is called a window.
	window bool
	// shell is set if only the panel or the desktop can be meant: "from Excel" is a source, and no place.
	shell bool
}

var (
	quotation = regexp.MustCompile(`"[^"]*"|“[^”]*”|‘[^’]*’\B|\B'[^']*'\B`)
	clauseEnd = regexp.MustCompile(`[,;!?()]|[.:](\s|$)`)
	// menuItem matches labels such as "Show in Finder" and "Find in Files", which name a window that they are not in.
	menuItem = regexp.MustCompile(`(?i)^\s*((click|click on|choose|select|press|use|run) )?` +
		`(open|show|reveal|view|find|replace|search)( it| them| (this|that|the) \S+)? in `)
	possessive = regexp.MustCompile(`(?i)['’]s\b`)
)

// places returns every place that command names.
func places(command string) []place {
	var found []place
	command = possessive.ReplaceAllString(quotation.ReplaceAllString(command, ","), " "+possessiveMark+" ")
	for _, clause := range clauseEnd.Split(command, -1) {
		if menuItem.MatchString(clause) {
			continue
		}
		said := words.Split(clause)
		for i := range said {
			if p, ok := placeAfter(said, i); ok {
				found = append(found, p)
			}
		}
	}
	return found
}

// possessiveMark stands for 's among a clause's words.
const possessiveMark = "ʼs"

// placeAfter returns the place that the word at i introduces or, if it is a possessive, closes.
func placeAfter(said []string, i int) (place, bool) {
	word := strings.ToLower(said[i])
	rest := said[i+1:]
	if end := slices.IndexFunc(rest, among(phraseEnds)); end >= 0 {
		rest = rest[:end]
	}
	p := placeOf(rest)
	ok := false
	switch {
	case word == possessiveMark && i > 0:
		p = placeOf(said[i-1 : i])
		ok = true
	case word == "in", word == "inside", word == "within":
		ok = true
	case word == "on": // but not "Click on the photos" or "Turn on word wrap"
		ok = p.definite && i > 1
	case word == "from":
		p.shell = true
		ok = true
	case word == "the": // but not "Uninstall the Spotify app"
		ok = p.window && among([]string{"window", "dialog"})(rest[len(rest)-1])
	case i == 0:
		ok = slices.Contains(windowVerbs, word)
	}
	return p, ok && len(p.words) > 0
}

func placeOf(phrase []string) place {
	return place{
		words:    slices.DeleteFunc(slices.Clone(phrase), among(determiners, windowNouns)),
		definite: slices.ContainsFunc(phrase, among(determiners)),
		window:   len(phrase) > 0 && among(windowNouns)(phrase[len(phrase)-1]),
	}
}
