package desktop_test

import (
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestParsePress(t *testing.T) {
	for text, want := range map[string][]desktop.Key{
		"ctrl+s": {desktop.KeyCtrl, 's'}, "Ctrl + Shift + S": {desktop.KeyCtrl, desktop.KeyShift, 's'},
		"f": {'f'}, "F12": {desktop.KeyF12}, "Page_Down": {desktop.KeyPageDown},
		"ctrl+plus": {desktop.KeyCtrl, '+'}, "é": {'é'},
		"": nil, "ctrl+": nil, "f13": nil, "fn": nil, "command2+s": nil,
	} {
		if got, err := desktop.ParsePress(text); !slices.Equal(got.Keys, want) || (err != nil) != (want == nil) {
			t.Errorf("%q: got %x and %v, want %x", text, got.Keys, err, want)
		}
	}
}

func FuzzParsePress(f *testing.F) {
	f.Add("ctrl+shift+F5")
	f.Fuzz(func(t *testing.T, text string) {
		press, err := desktop.ParsePress(text)
		if err != nil {
			return
		}
		keys := press.Keys
		if len(keys) != strings.Count(text, "+")+1 || slices.Min(keys) < 0 || slices.Max(keys) > desktop.KeyF12 {
			t.Errorf("%q gave %x", text, keys)
		}
	})
}

func window(id uint32, kind screen.WindowType, frame geom.ScreenBox) desktop.Window {
	return desktop.Window{Window: screen.Window{ID: id, Type: kind, Frame: frame}}
}

func TestScreenRenumbersAndKeepsParents(t *testing.T) {
	seen := desktop.Observation{Pixels: image.NewRGBA(image.Rect(0, 0, 9, 9))}
	if got := seen.Screen().Windows; got != nil {
		t.Errorf("an unknown window list became %v", got)
	}
	seen.Windows = desktop.Windows{
		{Window: screen.Window{ID: 70}},
		{Window: screen.Window{ID: 80}, Unlisted: true},
		{Window: screen.Window{ID: 50, Parent: 70}},
	}
	if got, want := seen.Screen().Windows, (screen.Windows{{ID: 1}, {ID: 2, Parent: 1}}); !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestAtCountsUnlistedWindows(t *testing.T) {
	windows := desktop.Windows{
		window(1, screen.Normal, geom.ScreenBox{W: 100, H: 100}),
		window(2, screen.Menu, geom.ScreenBox{X: 50, W: 100, H: 100}),
	}
	windows[1].Unlisted = true
	for x, want := range map[float64]struct {
		id    uint32
		above int
	}{10: {1, 1}, 60: {2, 0}, 150: {0, 2}} {
		got := windows.At(geom.ScreenPoint{X: x})
		if above := windows.Above(got); got.ID != want.id || len(above) != want.above {
			t.Errorf("at %v: got window %d below %d others, want %+v", x, got.ID, len(above), want)
		}
	}
}

func TestLineageEndsOnACycle(t *testing.T) {
	windows := desktop.Windows{{Window: screen.Window{ID: 1, Parent: 2}}, {Window: screen.Window{ID: 2, Parent: 1}}}
	if got := windows.Lineage(1); len(got) != 2 {
		t.Errorf("got %v", got)
	}
}

func TestChangedIgnoresOnlyACaret(t *testing.T) {
	caret := image.Rect(50, 50, 52, 68)
	for _, c := range []struct {
		name    string
		painted []image.Rectangle
		scale   int
		want    bool
	}{
		{"nothing", nil, 1, false},
		{"a caret", []image.Rectangle{caret}, 1, false},
		{"a check box", []image.Rectangle{image.Rect(50, 50, 66, 66)}, 1, true},
		{"a block caret at 2x", []image.Rectangle{image.Rect(50, 50, 66, 86)}, 2, false},
		{"a caret that moved", []image.Rectangle{caret, caret.Add(image.Pt(0, 40))}, 1, true},
	} {
		before := image.NewRGBA(image.Rect(0, 0, 200, 200))
		after := image.NewRGBA(before.Rect)
		for _, r := range c.painted {
			draw.Draw(after, r, image.White, image.Point{}, draw.Src)
		}
		if got := desktop.Changed(before, after, c.scale); got != c.want {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}
