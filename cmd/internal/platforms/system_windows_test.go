//go:build platforms

package platforms_test

import (
	"os/exec"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	editorClass = "notepad"
	shortcutKey = "ctrl"
	toTheStart  = "ctrl+home"
	toTheEnd    = "ctrl+end"
	newline     = "\r\n"
	// byteOrderMark has Notepad save in UTF-8.
	byteOrderMark = "\ufeff"
	menuSlack     = 3
)

var user32 = windows.NewLazySystemDLL("user32.dll")

func editorCommand(file string) *exec.Cmd { return exec.Command("notepad", file) }

// startInTerminal does without os/exec, which would give the program other streams than its new console's.
func startInTerminal(t *testing.T, words []string) {
	var started windows.ProcessInformation
	startup := windows.StartupInfo{Cb: uint32(unsafe.Sizeof(windows.StartupInfo{}))}
	line := must(windows.UTF16PtrFromString(windows.ComposeCommandLine(words)))
	check(t, windows.CreateProcess(nil, line, nil, nil, false, windows.CREATE_NEW_CONSOLE, nil, nil, &startup, &started))
	t.Cleanup(func() {
		_ = windows.TerminateProcess(started.Process, 0)
		time.Sleep(time.Second) // for its console to go
	})
}

func minimise(e editor) {
	_, _, _ = user32.NewProc("ShowWindowAsync").Call(uintptr(e.ID), windows.SW_MINIMIZE)
}
