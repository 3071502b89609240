package staging

import (
	"testing"

	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A calculator's keys are rows of equal buttons. Its tree is shifted here, as a faulty toolkit would report it.
func TestConfirmIsNotMisledByEqualNeighbours(t *testing.T) {
	scene := desktoptest.Scene(t, `{version: 1, desktop: {size: 800x600},
  windows: [{id: app, run: [galculator], at: {x: 70, y: 50, w: 330, h: 330}}]}`)
	s, err := Start(t.Context(), scene, "")
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if err := s.SetUp(t.Context()); err != nil {
		t.Fatal(err)
	}
	key := func(name string) scenes.Selector {
		return scenes.Selector{Window: "app", Role: "toggle button", Name: name}
	}
	var five Widget
	now, err := s.LookFor(t.Context(), func(now *Snapshot) (err error) {
		five, err = now.Find(key("5"))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	eight, err := now.Find(key("8"))
	if err != nil {
		t.Fatal(err)
	}
	keypad := five.Ancestors[len(five.Ancestors)-1]
	for name, shift := range map[string]float64{"no shift": 0, "23 pixels": -23, "one row": eight.Box.Y - five.Box.Y} {
		clear(now.layout.offsets)
		now.place()
		now.mend(keypad.ID, Offset{Y: shift})
		claim := &Claim{Target: scenes.Target{Selector: key("5")}, Widget: now.widget(five.ID)}
		if err := s.Confirm(t.Context(), now, []*Claim{claim}); err != nil {
			t.Fatal(err)
		}
		if claim.Fault != nil || claim.Proof.Evidence != Highlight || claim.Widget.Box != five.Box {
			t.Errorf("%s: got %v by %q and %v, want %v", name, claim.Widget.Box, claim.Proof.Evidence, claim.Fault, five.Box)
		}
	}
}
