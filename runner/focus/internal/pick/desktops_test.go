package pick_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/scenarios/screen"
)

// A labelled is a command on a desktop, and the ID of the main window that holds its control, or 0 if none is clear.
type labelled struct {
	command string
	windows screen.Windows
	want    uint32
}

// labelledCommands reads testdata/desktops.txt, which describes its own format.
func labelledCommands(t *testing.T) []labelled {
	t.Helper()
	text, err := os.ReadFile("testdata/desktops.txt")
	if err != nil {
		t.Fatal(err)
	}
	var cases []labelled
	for _, desktop := range strings.Split(string(text), "\n= ")[1:] {
		ids := map[string]uint32{}
		var base screen.Windows
		for _, variation := range strings.Split(desktop, "\n+") {
			windows := slices.Clone(base)
			for _, line := range strings.Split(variation, "\n")[1:] {
				if key, commands, ok := strings.Cut(line, ": "); ok && key[0] == '>' {
					for command := range strings.SplitSeq(commands, " | ") {
						cases = append(cases, labelled{command, windows, ids[key[2:]]})
					}
				} else if line != "" {
					windows = withWindow(windows, line, ids)
				}
			}
			if base == nil {
				base = windows
			}
		}
	}
	return cases
}

// withWindow adds the window that line describes, and notes its key in ids.
func withWindow(windows screen.Windows, line string, ids map[string]uint32) screen.Windows {
	fields := strings.Split(line, "|")
	traits := strings.Fields(fields[1])
	w := screen.Window{
		ID:      uint32(len(windows) + 1),
		Type:    screen.WindowType(traits[0]),
		Class:   strings.TrimSpace(fields[2]),
		Title:   strings.TrimSpace(fields[3]),
		Focused: slices.Contains(traits, "focused"),
		Modal:   slices.Contains(traits, "modal"),
		Parent:  ids[traits[len(traits)-1]],
	}
	ids[strings.TrimSpace(fields[0])] = w.ID
	for i := range windows {
		windows[i].Focused = windows[i].Focused && !w.Focused
	}
	return append(windows, w)
}
