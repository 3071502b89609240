package pick

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/words"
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
			// "Save it in Downloads" applies to the window that is saved, not to the folder.
			destination := saves && (w.Type == screen.Desktop || fileManager.fits(w))
			if p.names(w) && !destination {
				owners = append(owners, windows.Owner(w).ID)
			}
		}
		if len(owners) > 0 {
			found = true
			candidates = slices.DeleteFunc(candidates, func(w screen.Window) bool {
				return !slices.Contains(owners, windows.Owner(w).ID)
			})
		}
	}
	return candidates, found
}

var saving = regexp.MustCompile(`(?i)\b(save|put|store|download|export)\b`)

// names reports whether every word of p is a name of w.
func (p place) names(w screen.Window) bool {
	if IsShell(w) {
		// Programs have docks too, which take no capital.
		return all(p.words, among(shellNames[w.Type])) && !slices.Contains(p.words, "dock")
	}
	if p.shell {
		return false
	}
	n := namesOf(w)
	return slices.ContainsFunc(n.titles, func(title titlePart) bool { return p.fitsTitle(title, n) })
}

// fitsTitle reports whether every word of p is in title, or is another of the window's names.
func (p place) fitsTitle(title titlePart, n names) bool {
	inTitle := among(title.words)
	isProgram := among(n.program)
	fits := func(word string) bool {
		isExtension := len(p.words) > 1 && among(n.extensions)(word)
		switch {
		case title.file && (inTitle(word) || isExtension):
			return true
		case p.definite && among(n.kind)(word):
			return true
		}
		return (isProgram(word) || inTitle(word)) && p.writesAsName(word, isProgram(word))
	}
	// A word or two of a long title are there by chance, unless the program is named too.
	mostOfTitle := 2*count(title.words, among(lower(p.words))) > len(title.words)
	withProgram := slices.ContainsFunc(p.words, among(n.kind, n.program))
	return all(p.words, fits) && (mostOfTitle || withProgram)
}

// writesAsName reports whether p uses word as a name: "in Notes", but not "in the notes".
func (p place) writesAsName(word string, isProgram bool) bool {
	if p.window {
		return true
	}
	capital := word != strings.ToLower(word)
	if among(ordinaryNames)(word) {
		return capital && !p.definite
	}
	return capital || !p.definite || !isProgram
}

// names are the words, in lower case, by which a window can be called.
type names struct {
	program, kind, extensions []string
	// titles has at least one part.
	titles []titlePart
}

// A titlePart is a part of a title between dashes or bars.
type titlePart struct {
	words []string
	// file is set if the part is a file's name.
	file bool
}

var (
	titleSeparator = regexp.MustCompile(`\s[-–—|·]\s`)
	extension      = regexp.MustCompile(`\.\pL\w{0,7}\b`)
)

func namesOf(w screen.Window) names {
	n := names{program: lower(words.Split(w.Class))}
	for _, k := range kinds {
		if k.fits(w) {
			n.kind = append(n.kind, k.called...)
		}
	}
	parts := titleSeparator.Split(w.Title, -1)
	for i, part := range parts {
		part = path.Base(strings.ReplaceAll(part, `\`, "/"))
		suffix := extension.FindString(part)
		n.extensions = append(n.extensions, lower(words.Split(suffix))...)
		name := extension.ReplaceAllString(part, "")
		n.titles = append(n.titles, titlePart{words: lower(words.Split(name)), file: suffix != ""})
		// Windows and Linux end a title with the program's name.
		if i > 0 && i == len(parts)-1 {
			n.program = append(n.program, lower(words.Split(part))...)
		}
	}
	return n
}
