package live

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop/atspi"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// An unmet condition is a verdict on a click. Any other error is a fault of the desktop.
type unmet string

func (u unmet) Error() string { return string(u) }

func unmetf(format string, args ...any) error { return unmet(fmt.Sprintf(format, args...)) }

func isUnmet(err error) bool {
	_, ok := errors.AsType[unmet](err)
	return ok
}

var stateFlags = map[string]atspi.State{
	"checked": atspi.Checked, "selected": atspi.Selected, "focused": atspi.Focused,
	"expanded": atspi.Expanded, "pressed": atspi.Pressed, "enabled": atspi.Enabled | atspi.Sensitive,
}

// meets returns nil if all the conditions hold, and otherwise the first that is [unmet].
func (s *Stage) meets(ctx context.Context, now *Snapshot, conditions []scenes.Condition) error {
	for _, c := range conditions {
		var err error
		switch {
		case c.Widget != nil:
			err = now.hasWidget(ctx, c)
		case c.Gone != nil:
			err = s.lacksWidget(now, *c.Gone)
		case c.File != "":
			err = s.hasFile(c)
		case c.Opens != "" && !s.hasTitle(now, c.Opens):
			err = unmetf("no window has %q in its title", c.Opens)
		case c.Closes != "" && s.hasTitle(now, c.Closes):
			err = unmetf("a window still has %q in its title", c.Closes)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Stage) hasTitle(now *Snapshot, part string) bool {
	return slices.ContainsFunc(now.Windows, func(w x11.Window) bool { return strings.Contains(w.Title, part) && s.Desktop.Owns(w) })
}

// hasWidget is content with any one of the widgets that the condition names.
func (s *Snapshot) hasWidget(ctx context.Context, c scenes.Condition) error {
	err := unmetf("%v is not showing", c.Widget)
	for _, w := range s.showing(*c.Widget) {
		if err = fits(ctx, w, c); !isUnmet(err) {
			break
		}
	}
	return err
}

func fits(ctx context.Context, w Widget, c scenes.Condition) error {
	if state, asked := scenes.States[c.State]; asked && w.State.Any(stateFlags[state.Flag]) != state.On {
		return unmetf("%v is not %s", c.Widget, c.State)
	}
	if c.Text == nil && c.Contains == "" {
		return nil
	}
	text, err := w.Text(ctx)
	if err != nil {
		return err
	}
	return reads(c.Widget.String(), text, c)
}

// lacksWidget takes a closed window for a failure: that would remove any widget.
func (s *Stage) lacksWidget(now *Snapshot, selector scenes.Selector) error {
	if _, open := now.Windows.ByID(s.windows[s.index(selector.Window)]); !open {
		return unmetf("window %s has closed", selector.Window)
	}
	if len(now.showing(selector)) > 0 {
		return unmetf("%v is still showing", selector)
	}
	return nil
}

func (s *Stage) hasFile(c scenes.Condition) error {
	home, err := s.Desktop.HomeFiles()
	if err != nil {
		return err
	}
	info, err := fs.Stat(home, c.File)
	if err != nil {
		return unmetf("there is no file %s", c.File)
	}
	var data []byte
	if info.Mode().IsRegular() {
		if data, err = fs.ReadFile(home, c.File); err != nil {
			return err
		}
	}
	return reads(c.File, string(data), c)
}

// reads checks the text of what against a condition.
func reads(what, text string, c scenes.Condition) error {
	switch text = strings.TrimSpace(text); {
	case c.Text != nil && text != strings.TrimSpace(*c.Text):
		return unmetf("%s reads %.80q, not %q", what, text, *c.Text)
	case !strings.Contains(text, strings.TrimSpace(c.Contains)):
		return unmetf("%s reads %.80q, without %q", what, text, c.Contains)
	}
	return nil
}

// showing returns the widgets that selector names, whether or not a click would reach them.
func (s *Snapshot) showing(selector scenes.Selector) []Widget {
	found := slices.DeleteFunc(slices.Clone(s.Widgets), func(w Widget) bool {
		return s.Owners[w.Window.ID].ID != selector.Window || !matches(selector, w) || selector.Nth > 0 && w.Box.Empty()
	})
	if selector.Nth == 0 {
		return found
	}
	found = slices.CompactFunc(inReadingOrder(found), func(a, b Widget) bool { return a.Box == b.Box })
	return found[min(selector.Nth-1, len(found)):min(selector.Nth, len(found))]
}
