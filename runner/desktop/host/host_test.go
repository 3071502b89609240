package host

import (
	"bytes"
	"context"
	"errors"
	"image"
	"slices"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestTerminals(t *testing.T) {
	const editor, terminal, panel, none = 10, 20, 30, -1
	for name, c := range map[string]struct {
		ancestor       int
		named, focused uint32
		want           []uint32
	}{
		"the focused one of a server's windows": {terminal, 0, 3, []uint32{3}},
		"the named one and the focused one":     {terminal, 2, 3, []uint32{2, 3}},
		"the named one, if none has the focus":  {terminal, 2, 1, []uint32{2}},
		"all, if nothing tells them apart":      {terminal, 0, 1, []uint32{2, 3}},
		"an editor started from a terminal":     {editor, 2, 2, []uint32{1}},
		"inside a multiplexer":                  {none, 2, 2, []uint32{2}},
		"a stale WINDOWID":                      {none, 99, 1, nil},
		"started from a panel":                  {panel, 0, 1, nil},
	} {
		var windows desktop.Windows
		for i, pid := range []int{editor, terminal, terminal, panel} {
			id := uint32(i + 1)
			w := screen.Window{ID: id, Type: screen.Normal, Focused: id == c.focused}
			windows = append(windows, desktop.Window{Window: w, PID: pid})
		}
		windows[3].Type = screen.Panel
		if got := terminals(windows, c.named, func(pid int) bool { return pid == c.ancestor }); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// A still is a display that can only be captured.
type still struct{ pixels *image.RGBA }

func (still) System() string { return "Paper" }
func (still) Close()         {}

func (s still) Capture(context.Context) (*image.RGBA, error) { return s.pixels, nil }

func TestASessionOnADisplayWithoutAbilities(t *testing.T) {
	pixels := image.NewRGBA(image.Rect(0, 0, 20, 10))
	paint(pixels, pixels.Rect, image.White)
	session := NewSession(still{pixels})
	seen, err := session.Observe(t.Context())
	if err != nil || seen.Windows != nil || !bytes.Equal(seen.Pixels.Pix, pixels.Pix) {
		t.Errorf("got %v and the windows %v, want the same pixels and no list", err, seen.Windows)
	}
	if found, err := session.HideTerminal(); found || err != nil {
		t.Errorf("hiding the terminal gave %t and %v", found, err)
	}
	_, _, dragErr := session.AskTarget(t.Context())
	for use, err := range map[string]error{"clicking": session.Send(desktop.Click{}), "dragging a box": dragErr} {
		if !errors.Is(err, ErrUnsupported) || err.Error() != use+" is not possible on Paper" {
			t.Errorf("%s: got %v", use, err)
		}
	}
}
