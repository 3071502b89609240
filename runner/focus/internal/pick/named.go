package pick

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/screen"
)

// named returns the windows that fit every place in command that fits any.
// It returns false if the command names no window.
func named(command string, windows screen.Windows) ([]screen.Window, bool) {
	saves := saving.MatchString(command)
	candidates := slices.Clone(windows)
	found := false
	for _, p := range places(command) {
		var owners []uint32
		for _, w := range windows {
			// "Save it in Downloads" is about whatever holds "it".
			destination := saves && (w.Type == screen.Desktop || fileManager.fits(w))
			if p.names(w) && !destination {
				owners = append(owners, windows.Owner(w).ID)
			}
		}
		if len(owners) > 0 {
			found = true
			candidates = slices.DeleteFunc(candidates, func(w screen.Window) bool { return !slices.Contains(owners, windows.Owner(w).ID) })
		}
	}
	return candidates, found
}

var saving = regexp.MustCompile(`(?i)\b(save|put|store|download|export)\b`)

// names reports whether every word of p is a name of w.
func (p place) names(w screen.Window) bool {
	if isShell(w) {
		return all(p.words, among(shellNames[w.Type]))
	}
	if p.shell {
		return false
	}
	n := namesOf(w)
	isSort := among(n.sort)
	isProgram := among(n.program)
	// A program's name that is an ordinary word counts only where it is written as a name.
	writtenAsName := func(word string) bool {
		capital := word != strings.ToLower(word)
		if among(ordinaryNames)(word) {
			return p.window || capital && !p.definite
		}
		return p.window || capital || !p.definite || !isProgram(word)
	}
	for _, title := range n.titles {
		inTitle := among(title.words)
		fits := func(word string) bool {
			inFileName := title.file && (inTitle(word) || len(p.words) > 1 && among(n.extensions)(word))
			if inFileName || isSort(word) && p.definite {
				return true
			}
			return (isProgram(word) || inTitle(word)) && writtenAsName(word)
		}
		// A word or two of a long title are there by chance, unless the program is named too.
		enough := 2*count(title.words, among(lower(p.words))) > len(title.words)
		withProgram := slices.ContainsFunc(p.words, among(n.sort, n.program))
		if all(p.words, fits) && (enough || withProgram) {
			return true
		}
	}
	return false
}

// names are the words, in lower case, by which a window can be called.
type names struct {
	program, sort, extensions []string
	// titles has at least one part.
	titles []titlePart
}

// A titlePart is a part of a title between dashes or bars.
type titlePart struct {
	words []string
	file  bool
}

var (
	titleSeparator = regexp.MustCompile(`\s[-–—|·]\s`)
	extension      = regexp.MustCompile(`\.\pL\w{0,7}\b`)
)

func namesOf(w screen.Window) names {
	n := names{program: lower(split(w.Class))}
	for _, k := range kinds {
		if k.fits(w) {
			n.sort = append(n.sort, k.called...)
		}
	}
	parts := titleSeparator.Split(w.Title, -1)
	for i, part := range parts {
		part = path.Base(strings.ReplaceAll(part, `\`, "/"))
		suffix := extension.FindString(part)
		n.extensions = append(n.extensions, lower(split(suffix))...)
		n.titles = append(n.titles, titlePart{lower(split(extension.ReplaceAllString(part, ""))), suffix != ""})
		// Windows and Linux end a title with the program's name.
		if i > 0 && i == len(parts)-1 {
			n.program = append(n.program, lower(split(part))...)
		}
	}
	return n
}

func lower(words []string) []string { return strings.Fields(strings.ToLower(strings.Join(words, " "))) }

func count(words []string, test func(string) bool) (n int) {
	for _, word := range words {
		if test(word) {
			n++
		}
	}
	return n
}

func all(words []string, test func(string) bool) bool { return count(words, test) == len(words) }
