package x11

import (
	"reflect"
	"slices"
	"testing"

	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestParseChord(t *testing.T) {
	// The values are those of X11/keysymdef.h.
	for text, want := range map[string]Chord{
		"ctrl+s": {0xffe3, 0x73}, "Ctrl + Shift + S": {0xffe3, 0xffe1, 0x73}, "f": {0x66}, "F12": {0xffc9},
		"Page_Down": {0xff56}, "ctrl+plus": {0xffe3, 0x2b}, "é": {0xe9}, "✓": {0x1002713},
		"": nil, "ctrl+": nil, "f13": nil, "fn": nil, "control+s": nil,
	} {
		if got, err := ParseChord(text); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%q: got %x and %v, want %x", text, got, err, want)
		}
	}
}

func TestScreenRenumbersAndKeepsParents(t *testing.T) {
	windows := Windows{
		{Window: screen.Window{ID: 70, Type: screen.Normal}, PID: 1},
		{Window: screen.Window{ID: 50, Type: screen.Normal}, PID: 2},
		{Window: screen.Window{ID: 60, Type: screen.Dialog, Parent: 999}, PID: 2},
		{Window: screen.Window{ID: 80, Type: screen.Menu}, PID: 1, Fleeting: true},
		{Window: screen.Window{ID: 90, Type: screen.Menu}, PID: 1},
	}
	windows.adoptOrphans()
	want := screen.Windows{
		{ID: 1, Type: screen.Normal}, {ID: 2, Type: screen.Normal}, {ID: 3, Type: screen.Dialog}, {ID: 4, Type: screen.Menu, Parent: 1},
	}
	if got := windows.Screen(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestLineageEndsOnACycle(t *testing.T) {
	windows := Windows{{Window: screen.Window{ID: 1, Parent: 2}}, {Window: screen.Window{ID: 2, Parent: 1}}}
	if got := windows.Lineage(1); len(got) != 2 {
		t.Errorf("got %v", got)
	}
}
