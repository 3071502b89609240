package staging_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

func stage(t *testing.T, scene *scenes.Scene) *staging.Instance {
	t.Helper()
	s, err := staging.Start(t.Context(), scene, "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	if err := s.SetUp(t.Context()); err != nil {
		t.Fatal(err)
	}
	return s
}

// The X server checks the label independently: a menu drops from its title's
// bottom left corner, so that corner must be the label's.
func TestLabelsAreWhereClicksLand(t *testing.T) {
	for _, c := range []struct {
		program, role string
		scale         int
	}{{"galculator", "menu", 1}, {"galculator", "menu", 2}, {"featherpad", "menu item", 2}} {
		t.Run(fmt.Sprintf("%s at %dx", c.program, c.scale), func(t *testing.T) {
			s := stage(t, desktoptest.Scene(t, fmt.Sprintf(`{version: 1, desktop: {size: 1800x1600, scale: %d},
  windows: [{id: app, run: [%s], at: {x: 70, y: 50, w: 600, h: 400}}]}`, c.scale, c.program)))
			var help staging.Widget
			if _, err := s.LookFor(t.Context(), func(now *staging.Snapshot) (err error) {
				help, err = now.Find(scenes.Selector{Window: "app", Role: c.role, Name: "Help"})
				return err
			}); err != nil {
				t.Fatal(err)
			}
			if err := s.Desktop.Display.Send(desktop.Click{Point: help.Box.Pad(-2 * float64(c.scale)).Max()}); err != nil {
				t.Fatal(err)
			}
			if _, err := s.Desktop.Settle(t.Context()); err != nil {
				t.Fatal(err)
			}
			windows, err := s.Desktop.Display.Windows()
			if err != nil || len(windows) != 2 {
				t.Fatalf("got %+v and %v, want a window and its menu", windows, err)
			}
			corner := geom.ScreenBox{X: help.Box.X, Y: help.Box.Max().Y}
			if !corner.Pad(2).Contains(windows[1].Frame.Min()) {
				t.Errorf("the label is %v, but its menu is %v", help.Box, windows[1].Frame)
			}
		})
	}
}

func TestTypingReachesTheFocusedWindow(t *testing.T) {
	s := stage(t, desktoptest.Scene(t, `version: 1
windows:
  - {id: notes, run: [mousepad, a.txt], maximised: true}
  - {id: sums, run: [galculator]}
setup:
  - focus: notes
  - type: "Café <5> ✓\nend"
  - key: ctrl+s
`))
	var saved []byte
	if err := desktop.Await(t.Context(), "the file to be saved", func() (bool, error) {
		saved, _ = os.ReadFile(filepath.Join(s.Desktop.Home(), "a.txt"))
		return len(saved) > 0, nil
	}); err != nil || string(saved) != "Café <5> ✓\nend" {
		t.Errorf("got %q and %v", saved, err)
	}
}

func TestCheckFindsUnknownKeysAndThemes(t *testing.T) {
	err := staging.Check(desktoptest.Scene(t, "version: 1\ndesktop: {frames: Plaid}\nwindows: [{id: app, run: [sh]}]\nsetup: [key: strg+s]"))
	for _, want := range []string{`desk.yaml:2: there is no Openbox theme "Plaid"`, `desk.yaml:4: "strg" is not a key`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
