package staging

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func isRestless(err error) bool {
	_, ok := errors.AsType[*sandbox.RestlessError](err)
	return ok
}

// explain adds the window and the widget to an error that says where the screen keeps changing.
// It returns any other error as it is.
func (s *Instance) explain(ctx context.Context, err error) error {
	restless, ok := errors.AsType[*sandbox.RestlessError](err)
	if !ok {
		return err
	}
	now := s.LookAfterFailure(ctx)
	return fmt.Errorf("%w, %s", err, now.whereIs(restless.Area))
}

// whereIs names the window that shows an area, and the smallest widget that holds it.
func (s *Snapshot) whereIs(area geom.ScreenBox) string {
	window := s.Windows.At(area.Centre())
	if window.ID == 0 || !window.Frame.Covers(area) {
		return "which is not within one window"
	}
	name := fmt.Sprintf("window %s (%q)", cmp.Or(s.Owners[window.ID].ID, "of no scene"), window.Title)
	var smallest *Widget
	for i, w := range s.Widgets {
		holds := w.Window.ID == window.ID && w.drawn.Covers(area)
		if holds && (smallest == nil || w.drawn.Area() <= smallest.drawn.Area()) {
			smallest = &s.Widgets[i]
		}
	}
	if smallest == nil {
		return "in " + name
	}
	return fmt.Sprintf("in %s %q of %s", smallest.Role, smallest.Name, name)
}
