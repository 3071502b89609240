package staging

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// Find returns the one widget that selector names and that a click would
// reach. If there is none, or several, the error says why.
func (s *Snapshot) Find(selector scenes.Selector) (Widget, error) {
	var inWindow, usable []Widget
	obstacle := ""
	for _, w := range s.Widgets {
		if s.Owners[w.Window.ID].ID != selector.Window {
			continue
		}
		inWindow = append(inWindow, w)
		if !matches(selector, w) {
			continue
		}
		obstacle = cmp.Or(obstacle, w.Obstacle())
		// A widget and a child that fills it are one target.
		if w.Obstacle() == "" && !slices.ContainsFunc(usable, func(o Widget) bool { return o.Box == w.Box }) {
			usable = append(usable, w)
		}
	}
	usable = inReadingOrder(usable)
	switch {
	case len(inWindow) == 0:
		return Widget{}, fmt.Errorf("%v is missing: the window has closed, "+
			"or its program publishes no accessibility tree", selector)
	case len(usable) == 0 && obstacle != "":
		return Widget{}, fmt.Errorf("%v is %s", selector, obstacle)
	case len(usable) == 0 && selector.Cell != "":
		return Widget{}, fmt.Errorf("%v is missing: it is out of view, or no table there publishes its cells", selector)
	case len(usable) == 0:
		return Widget{}, fmt.Errorf("%v is missing; %s", selector, hint(selector, inWindow))
	case len(usable) < selector.Nth:
		return Widget{}, fmt.Errorf("%v is missing: only %d can be clicked", selector, len(usable))
	case len(usable) > 1 && selector.Nth == 0:
		return Widget{}, fmt.Errorf("%v is not unique: %d match, the first two at %v and %v; "+
			"add in, description or nth", selector, len(usable), usable[0].Box.Min(), usable[1].Box.Min())
	}
	return usable[max(selector.Nth, 1)-1], nil
}

// Locate returns where a spot of a solution is on a snapshot.
func (s *Instance) Locate(now *Snapshot, spot scenes.Spot) (geom.ScreenPoint, error) {
	var box geom.ScreenBox
	if spot.InWindow() {
		window, open := now.Windows.ByID(s.WindowID(spot.Window))
		if !open {
			return geom.ScreenPoint{}, fmt.Errorf("window %s has closed", spot.Window)
		}
		box = window.Frame
	} else {
		widget, err := now.Find(spot.Selector)
		if err != nil {
			return geom.ScreenPoint{}, err
		}
		box = widget.Box
	}
	if spot.X == nil {
		return box.Centre(), nil
	}
	return geom.ScreenPoint{X: box.X + float64(*spot.X)*s.scale(), Y: box.Y + float64(*spot.Y)*s.scale()}, nil
}

// Showing returns the widgets that selector names, whether or not a click would reach them.
func (s *Snapshot) Showing(selector scenes.Selector) []Widget {
	var found []Widget
	for _, w := range s.Widgets {
		if s.Owners[w.Window.ID].ID == selector.Window && matches(selector, w) {
			found = append(found, w)
		}
	}
	if selector.Nth == 0 {
		return found
	}
	found = slices.DeleteFunc(found, func(w Widget) bool { return w.Box.Empty() })
	found = slices.CompactFunc(inReadingOrder(found), func(a, b Widget) bool { return a.Box == b.Box })
	if len(found) < selector.Nth {
		return nil
	}
	return found[selector.Nth-1 : selector.Nth]
}

// Label gives a scenario the targets that can be found, and the application of
// the first. The error names the others by their lines in scene, below the path at.
func (s *Snapshot) Label(scenario *scenarios.Scenario, scene *scenes.Scene, at string, targets []scenes.Selector) error {
	var faults []error
	for i, selector := range targets {
		w, err := s.Find(selector)
		if err != nil {
			faults = append(faults, scene.Errorf(fmt.Sprintf("%s.targets[%d]", at, i), "%w", err))
			continue
		}
		s.AddTarget(scenario, scene, selector.Window, w)
	}
	return errors.Join(faults...)
}

// AddTarget gives a scenario a widget of the scene's named window as a target. The first gives it its application.
func (s *Snapshot) AddTarget(scenario *scenarios.Scenario, scene *scenes.Scene, window string, w Widget) {
	if len(scenario.Targets) == 0 {
		scenario.App = scene.Windows[windowIndex(scene, window)].App
	}
	scenario.Targets = append(scenario.Targets, scenarios.Target{Box: w.Box, Window: s.TargetWindow(w.Window)})
}

func matches(s scenes.Selector, w Widget) bool {
	is := func(want, got string) bool { return want == "" || strings.TrimSpace(want) == got }
	named := is(s.Name, w.Name) && strings.HasPrefix(w.Name, s.Starts) && is(s.Description, w.Description)
	if !named || !is(s.Role, w.Role) || !is(string(s.Cell), string(w.Cell)) {
		return false
	}
	return s.In == nil || slices.ContainsFunc(w.Ancestors, func(a *desktop.Node) bool {
		return is(s.In.Role, a.Role) && is(s.In.Name, a.Name)
	})
}

// inReadingOrder sorts widgets into rows, and each row from the left. A row
// holds all that begin above the middle of its highest widget.
func inReadingOrder(widgets []Widget) []Widget {
	slices.SortStableFunc(widgets, func(a, b Widget) int { return cmp.Compare(a.Box.Y, b.Box.Y) })
	for rest := widgets; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Box.Y < rest[0].Box.Centre().Y {
			n++
		}
		slices.SortStableFunc(rest[:n], func(a, b Widget) int { return cmp.Compare(a.Box.X, b.Box.X) })
		rest = rest[n:]
	}
	return widgets
}

// hint names the widgets whose names come closest to the one asked for.
func hint(selector scenes.Selector, widgets []Widget) string {
	const most = 3
	const leastLikeness = 0.4
	want := cmp.Or(selector.Name, selector.Starts, selector.Description)
	score := func(w Widget) float64 { return max(likeness(want, w.Name), likeness(want, w.Description)) }
	near := slices.DeleteFunc(slices.Clone(widgets), func(w Widget) bool { return score(w) < leastLikeness })
	slices.SortStableFunc(near, func(a, b Widget) int { return cmp.Compare(score(b), score(a)) })
	var names []string
	for _, w := range near {
		name := fmt.Sprintf("%s %q", w.Role, w.Name)
		if likeness(want, w.Description) > likeness(want, w.Name) {
			name += fmt.Sprintf(" described as %q", w.Description)
		}
		if len(names) < most && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return "record --widgets lists what is there"
	}
	return "the nearest are " + strings.Join(names, ", ")
}

// likeness is the share of their letter pairs that two texts have in common, from 0 to 1.
func likeness(a, b string) float64 {
	pairs := func(text string) map[[2]rune]bool {
		set := map[[2]rune]bool{}
		last := ' '
		for _, r := range strings.ToLower(text) {
			set[[2]rune{last, r}] = true
			last = r
		}
		return set
	}
	inA := pairs(a)
	inB := pairs(b)
	shared := 0
	for pair := range inA {
		if inB[pair] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(1, len(inA)+len(inB)))
}
