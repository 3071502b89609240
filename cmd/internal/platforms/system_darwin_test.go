//go:build platforms

package platforms_test

import (
	"os/exec"
	"testing"
)

const (
	editorClass   = "textedit"
	shortcutKey   = "cmd"
	toTheStart    = "cmd+up"
	toTheEnd      = "cmd+down"
	newline       = "\n"
	byteOrderMark = ""
	menuSlack     = 8
)

func editorCommand(file string) *exec.Cmd {
	const program = "/System/Applications/TextEdit.app/Contents/MacOS/TextEdit"
	return exec.Command(program, file, "-ApplePersistenceIgnoreState", "YES",
		"-NSAutomaticCapitalizationEnabled", "NO", "-NSAutomaticSpellingCorrectionEnabled", "NO")
}

func startInTerminal(t *testing.T, _ []string) {
	t.Skip("a new Terminal would lack the permissions that the tests were given")
}

func minimise(e editor) { e.send(press("cmd+m")) }

func bareCallsOn(d desk) bareCalls {
	d.t.Skip("no bare calls have been written for macOS")
	return bareCalls{}
}
