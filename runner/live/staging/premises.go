package staging

import (
	"context"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// FindTarget returns the widget that a scenario's target names, if what the target says of it is true.
// A stated box gives a widget that has only its place.
func (s *Snapshot) FindTarget(ctx context.Context, target scenes.Target) (Widget, error) {
	if target.Box != nil {
		return s.findBox(target)
	}
	w, err := s.Find(target.Selector)
	if err != nil {
		return w, err
	}
	return w, checkWidget(ctx, w, scenes.Condition{Widget: &target.Selector, State: target.State, Text: target.Text})
}

// findBox places a stated box in the highest of its window's own windows that it touches.
func (s *Snapshot) findBox(target scenes.Target) (Widget, error) {
	box := target.Box.Scaled(int(s.layout.scale))
	for _, window := range slices.Backward(s.Windows) {
		if s.Owners[window.ID].ID != target.Window || !window.Frame.Covers(box) {
			continue
		}
		w := Widget{
			Node:    &desktop.Node{State: desktop.Enabled},
			Window:  window,
			Box:     s.layout.visible("", box, placement{window: window, clip: window.Frame}),
			Blocked: s.layout.blocked(window),
			whole:   box,
			drawn:   box,
		}
		if w.Obstacle() != "" {
			return w, fmt.Errorf("%v is %s", target, w.Obstacle())
		}
		return w, nil
	}
	return Widget{}, fmt.Errorf("%v is not inside that window", target)
}

// FindDisabled returns the widget that selector names, which must be in sight and disabled.
func (s *Snapshot) FindDisabled(selector scenes.Selector) (Widget, error) {
	return s.findNearMiss(selector, "disabled", func(w Widget) bool {
		return !w.Box.Empty() && !w.State.Has(desktop.Enabled)
	})
}

// FindCovered returns the widget that selector names, all of which must be under other windows.
// Its Box is where it would be seen.
func (s *Snapshot) FindCovered(selector scenes.Selector) (Widget, error) {
	w, err := s.findNearMiss(selector, "wholly covered", func(w Widget) bool { return !s.Covered(w).Empty() })
	w.Box = w.drawn
	return w, err
}

// Covered returns where w would be seen, if all of it is under other windows, or else the zero box.
func (s *Snapshot) Covered(w Widget) geom.ScreenBox {
	if !uncovered(w.drawn, s.Windows.Above(w.Window)).Empty() {
		return geom.ScreenBox{}
	}
	return w.drawn
}

// findNearMiss returns a match that is as described. It fails if any match can be clicked.
func (s *Snapshot) findNearMiss(selector scenes.Selector, description string, is func(Widget) bool) (Widget, error) {
	found := s.Showing(selector)
	if len(found) == 0 {
		_, err := s.Find(selector)
		return Widget{}, err
	}
	if i := slices.IndexFunc(found, func(w Widget) bool { return w.Obstacle() == "" }); i >= 0 {
		return Widget{}, fmt.Errorf("%v is not %s: it can be clicked at %v", selector, description, found[i].Box)
	}
	if i := slices.IndexFunc(found, is); i >= 0 {
		return found[i], nil
	}
	return Widget{}, fmt.Errorf("%v is %s, but not %s", selector, found[0].Obstacle(), description)
}
