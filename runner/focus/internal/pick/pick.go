// Package pick chooses the window that a command is about from a desktop's
// window list: by words, with no picture and no model.
//
// Any word of a command is a hint among the programs that the vocabulary was
// tuned on. Among others the same words mislead, so there a command has to name
// its window as the place where it applies.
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
	// An open menu takes the next click wherever that lands.
	if i := slices.IndexFunc(windows, func(w screen.Window) bool { return w.Type == screen.Menu }); i >= 0 {
		return windows[i], true
	}
	best := candidates(command, windows)
	if len(best) == 0 {
		return screen.Window{}, false
	}
	// A window and its own dialog are one choice.
	owner := windows.Owner(best[0]).ID
	if slices.ContainsFunc(best, func(w screen.Window) bool { return windows.Owner(w).ID != owner }) {
		return screen.Window{}, false
	}
	return best[0], true
}

func candidates(command string, windows screen.Windows) []screen.Window {
	if !slices.ContainsFunc(windows, func(w screen.Window) bool { return !tuned(windows.Owner(w)) }) {
		return hinted(command, windows)
	}
	if best, ok := named(command, windows); ok {
		return best
	}
	// Hints cannot choose a window here, but one that fits another window prevents a choice.
	return slices.Concat(unprompted(windows), leaders(keywords(command), windows))
}

// tuned reports whether the vocabulary was tuned on the program of w.
func tuned(w screen.Window) bool { return isShell(w) || among(tunedClasses)(w.Class) }

// hinted returns the windows that the command's words fit best.
func hinted(command string, windows screen.Windows) []screen.Window {
	said := keywords(command)
	if launches(command, said) && slices.ContainsFunc(windows, isShell) {
		said = append(said, "panel")
	}
	if best := leaders(said, windows); len(best) > 0 {
		return best
	}
	return unprompted(windows)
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

// unprompted returns the candidates for a command that names nothing: a dialog
// that waits for an answer, or else every window.
func unprompted(windows screen.Windows) []screen.Window {
	if w, ok := windows.Focused(); ok && w.Type == screen.Dialog {
		return []screen.Window{w}
	}
	return windows
}

func isShell(w screen.Window) bool { return w.Type == screen.Panel || w.Type == screen.Desktop }

func score(said []string, w screen.Window) int {
	if isShell(w) {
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
	verb, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(command)), " ")
	onlyAProgram := len(said) > 0 && all(said, among(programWords))
	return verb == "launch" || (verb == "open" || verb == "start") && onlyAProgram
}
