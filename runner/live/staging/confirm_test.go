package staging

import (
	"math"
	"testing"
	"testing/fstest"

	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// expectMended shifts the parent of a widget, as a faulty toolkit would report it: by nothing, by a part of
// the distance to the widget below, and by all of that. Each time, Confirm must give the widget's true box, to
// within so many pixels.
func expectMended(t *testing.T, scene *scenes.Scene, role, name, below string, by Evidence, within float64) {
	s, err := Start(t.Context(), scene, "")
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if err := s.SetUp(t.Context()); err != nil {
		t.Fatal(err)
	}
	target := scenes.Target{Selector: scenes.Selector{Window: "app", Role: role, Name: name}}
	var want Widget
	now, err := s.LookFor(t.Context(), func(now *Snapshot) (err error) {
		want, err = now.Find(target.Selector)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	next, err := now.Find(scenes.Selector{Window: "app", Role: role, Name: below})
	if err != nil {
		t.Fatal(err)
	}
	parent := want.Ancestors[len(want.Ancestors)-1]
	for _, rows := range []float64{0, 0.6, 1} {
		clear(now.layout.offsets)
		now.layout.offsets[parent.ID] = Offset{Y: -math.Round(rows * (next.Box.Y - want.Box.Y))}
		now.place()
		s.used = false
		claim := &Claim{Target: target, Widget: now.widget(want.ID)}
		if err := s.Confirm(t.Context(), now, []*Claim{claim}); err != nil {
			t.Fatal(err)
		}
		got := claim.Widget.Box
		if claim.Fault != nil || claim.Proof.Evidence != by || !want.Box.Pad(within).Covers(got) || got.H != want.Box.H {
			t.Errorf("%v rows: got %v by %q and %v, want %v", rows, got, claim.Proof.Evidence, claim.Fault, want.Box)
		}
	}
}

func TestConfirmIsNotMisledByEqualButtons(t *testing.T) {
	scene := desktoptest.Scene(t, `{version: 1, desktop: {size: 800x600},
  windows: [{id: app, run: [galculator], at: {x: 70, y: 50, w: 330, h: 330}}]}`)
	expectMended(t, scene, "toggle button", "5", "2", Highlight, 1)
}

func TestConfirmMendsARowByClicks(t *testing.T) {
	const gapBetweenCells = 2 // a row takes clicks there too
	scene := desktoptest.Scene(t, `{version: 1, desktop: {size: 1000x700}, setup: [key: ctrl+2],
  windows: [{id: app, run: [thunar], at: {x: 20, y: 20, w: 900, h: 600}}]}`)
	scene.Home = fstest.MapFS{"a": {}, "b": {}, "c": {}, "fourth": {}, "next": {}, "x": {}, "y": {}}
	expectMended(t, scene, "table cell", "fourth", "next", Click, gapBetweenCells)
}
