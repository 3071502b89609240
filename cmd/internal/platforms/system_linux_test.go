//go:build platforms

package platforms_test

import (
	"os"
	"os/exec"
	"strconv"
	"testing"
)

const (
	editorClass   = "mousepad"
	shortcutKey   = "ctrl"
	toTheStart    = "ctrl+home"
	toTheEnd      = "ctrl+end"
	newline       = "\n"
	byteOrderMark = ""
	menuSlack     = 3
)

func editorCommand(file string) *exec.Cmd {
	cmd := exec.Command("mousepad", "--disable-server", file)
	cmd.Env = append(os.Environ(), "GSETTINGS_BACKEND=memory") // or it would offer to restore the one that was killed before
	return cmd
}

func startInTerminal(t *testing.T, words []string) {
	launch(t, exec.Command("xfce4-terminal", append([]string{"--disable-server", "-x"}, words...)...))
}

func minimise(e editor) {
	if onGNOME() {
		e.send(press("super+h"))
		return
	}
	check(e.t, exec.Command("xdotool", "windowminimize", strconv.Itoa(int(e.ID))).Run())
}
