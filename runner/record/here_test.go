package record_test

import (
	"context"
	"image"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/host"
	"github.com/focusbench/focusbench/runner/record"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A board is a display on which the user always drags the same box.
type board struct {
	windows desktop.Windows
	box     geom.ScreenBox
}

func (board) System() string { return "Paper" }
func (board) Close()         {}

func (board) Capture(context.Context) (*image.RGBA, error) {
	return image.NewRGBA(image.Rect(0, 0, 400, 300)), nil
}

func (b board) Windows() (desktop.Windows, error)        { return b.windows, nil }
func (b board) ManagedWindows() (desktop.Windows, error) { return b.windows, nil }

func (b board) AskBox(context.Context, *image.RGBA) (geom.ScreenBox, error) { return b.box, nil }

func box(x, y, w, h float64) geom.ScreenBox { return geom.ScreenBox{X: x, Y: y, W: w, H: h} }

var (
	editor = desktop.Window{Window: screen.Window{ID: 7, Class: "Edit", Type: screen.Normal, Frame: box(-20, 0, 220, 200)}}
	panel  = desktop.Window{Window: screen.Window{ID: 9, Class: "Bar", Type: screen.Panel, Frame: box(0, 280, 400, 20)}}
)

func recordOn(t *testing.T, b board) scenarios.Scenario {
	t.Helper()
	recording, err := record.Here(t.Context(), host.NewSession(b), scenarios.Scenario{Command: "Save"})
	if err != nil {
		t.Fatal(err)
	}
	return recording.Scenarios[0]
}

func TestHereLabelsADraggedBox(t *testing.T) {
	for name, c := range map[string]struct {
		dragged, want, window geom.ScreenBox
		app                   string
	}{
		"over a window's edge": {box(180, 10, 30, 10), box(180, 10, 20, 10), box(0, 0, 200, 200), "edit"},
		"on a panel":           {dragged: box(10, 278, 30, 20), want: box(10, 278, 30, 20)},
		"on the background":    {dragged: box(300, 10, 30, 10), want: box(300, 10, 30, 10)},
	} {
		got := recordOn(t, board{windows: desktop.Windows{editor, panel}, box: c.dragged})
		if target := got.Targets[0]; target.Box != c.want || target.Window != c.window || got.App != c.app {
			t.Errorf("%s: got %+v in %q", name, target, got.App)
		}
	}
}

func TestHereClustersScreensByTheirMainWindows(t *testing.T) {
	clusterOf := func(windows ...desktop.Window) string {
		return recordOn(t, board{windows: windows, box: box(10, 10, 9, 9)}).Cluster
	}
	moved := editor
	moved.Frame.X++
	if a, b := clusterOf(editor), clusterOf(editor, panel); a != b {
		t.Errorf("a panel changed the cluster from %s to %s", a, b)
	}
	if clusterOf(editor) == clusterOf(moved) {
		t.Error("a window in another place gave the same cluster")
	}
}
