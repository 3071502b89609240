// Package pick chooses the window that a command is about from a desktop's
// window list: by words, with no picture and no model.
//
// Any word of a command is a hint among the programs that the vocabulary was
// tuned on. Among others the same words mislead, so there a command has to name
// its window as the place where it applies. A wrong crop loses the target, so
// in doubt nothing is chosen.
package pick

import (
	"path"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/words"
)

// What a word of the command is worth to a window that it fits.
const (
	kindWeight  = 2 // it says what sort of program or file: "spreadsheet"
	nameWeight  = 3 // it is in the title, or names the application
	placeWeight = 8 // it names the panel or the desktop, whose buttons bear other windows' names
)

// Window returns the window that command is about, or false if none stands out.
func Window(command string, windows screen.Windows) (screen.Window, bool) {
	if w, ok := only(windows, windows); ok {
		return w, true
	}
	if indirect(command) {
		return screen.Window{}, false
	}
	if best := hinted(command, windows); len(best) > 0 {
		return only(best, windows)
	}
	best, ok := named(command, windows)
	switch {
	case !ok:
		return awaiting(command, windows)
	case borrows(command):
		return screen.Window{}, false
	}
	return only(best, windows)
}

// Certain returns the window that command names beyond doubt: as the place where a control is worked,
// with no word that fits any other window. It asks more than [Window] does.
func Certain(command string, windows screen.Windows) (screen.Window, bool) {
	best, ok := named(command, windows)
	if !ok || indirect(command) || !operates(command) {
		return screen.Window{}, false
	}
	return only(slices.Concat(best, fitting(command, windows)), windows)
}

// Prefers reports whether command fits a better than b, however weakly.
func Prefers(command string, a, b screen.Window) bool {
	if best, ok := named(command, screen.Windows{a, b}); ok && len(best) == 1 {
		return best[0].ID == a.ID
	}
	said := hints(command, screen.Windows{a, b})
	return score(said, a) > score(said, b)
}

// only returns the first of candidates if all have one owner: a window and its dialogs are one choice.
func only(candidates []screen.Window, windows screen.Windows) (screen.Window, bool) {
	if len(candidates) == 0 {
		return screen.Window{}, false
	}
	owner := windows.Owner(candidates[0]).ID
	if slices.ContainsFunc(candidates, func(w screen.Window) bool { return windows.Owner(w).ID != owner }) {
		return screen.Window{}, false
	}
	return candidates[0], true
}

// hinted returns the windows that the command's words fit best, where hints are enough to choose by.
// They are not among other programs, or beside an open menu, whose items have words of every kind.
func hinted(command string, windows screen.Windows) []screen.Window {
	misleads := func(w screen.Window) bool { return w.Type == screen.Menu || !tuned(windows.Owner(w)) }
	if slices.ContainsFunc(windows, misleads) {
		return nil
	}
	return leaders(hints(command, windows), windows)
}

// tuned reports whether the vocabulary was tuned on the program of w.
func tuned(w screen.Window) bool { return IsShell(w) || among(tunedClasses)(w.Class) }

// hints returns the command's keywords, with one for the panel if the command may be for its buttons.
func hints(command string, windows screen.Windows) []string {
	said := keywords(command)
	if launches(command, said) && slices.ContainsFunc(windows, IsShell) {
		return append(said, "panel")
	}
	return said
}

// fitting returns every window that some word of command fits.
func fitting(command string, windows screen.Windows) []screen.Window {
	said := hints(command, windows)
	return slices.DeleteFunc(slices.Clone(windows), func(w screen.Window) bool { return score(said, w) == 0 })
}

// leaders returns the windows that said fits best, if it fits any.
func leaders(said []string, windows screen.Windows) []screen.Window {
	var best []screen.Window
	top := 1
	for _, w := range windows {
		switch points := score(said, w); {
		case points > top:
			best = []screen.Window{w}
			top = points
		case points == top:
			best = append(best, w)
		}
	}
	return best
}

// awaiting returns an open menu or a focused dialog, if some word of command is for it and none fits
// another window. Being open is not enough: a command with no hint may be for any window.
func awaiting(command string, windows screen.Windows) (screen.Window, bool) {
	w, _ := windows.Focused()
	if i := slices.IndexFunc(windows, func(w screen.Window) bool { return w.Type == screen.Menu }); i >= 0 {
		w = windows[i]
	}
	answer, waits := answers[w.Type]
	fits := fitting(command, windows)
	if !waits || len(fits) == 0 && !answer.MatchString(command) {
		return screen.Window{}, false
	}
	return only(slices.Insert(fits, 0, w), windows)
}

// IsShell reports whether w is a panel or the desktop.
func IsShell(w screen.Window) bool { return w.Type == screen.Panel || w.Type == screen.Desktop }

func score(said []string, w screen.Window) int {
	if IsShell(w) {
		return placeWeight * count(said, among(placeWords[w.Type]))
	}
	nameHints := count(said, among(keywords(w.Class+" "+shortTitle(w.Title))))
	kindHints := count(said, among(kindWords(w)))
	return nameWeight*nameHints + kindWeight*min(1, kindHints)
}

// shortTitle drops the folders from any path in a title, since windows share them.
func shortTitle(title string) string {
	parts := strings.Fields(strings.ReplaceAll(title, `\`, "/"))
	for i, part := range parts {
		// An extension tells the kind of file, and is no name for it.
		parts[i] = strings.TrimSuffix(path.Base(part), path.Ext(part))
	}
	return strings.Join(parts, " ")
}

// keywords returns the distinct words of text that could tell windows apart, in lower case and singular.
func keywords(text string) []string {
	var list []string
	for _, word := range words.Split(strings.ToLower(strings.ReplaceAll(text, "'s", ""))) {
		if len(word) > 3 {
			word = strings.TrimSuffix(word, "s")
		}
		if len(word) > 1 && !slices.Contains(commonWords, word) && !slices.Contains(list, word) {
			list = append(list, word)
		}
	}
	return list
}

// launches reports whether a command starts a program, as "Open the calculator" does.
func launches(command string, said []string) bool {
	verb := firstWord(command)
	onlyAProgram := len(said) > 0 && all(said, among(programWords))
	return verb == "launch" || (verb == "open" || verb == "start") && onlyAProgram
}
