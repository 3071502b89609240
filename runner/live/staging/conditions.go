package staging

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// An Unmet condition is a verdict on a click. Any other error is a fault of the desktop.
type Unmet string

func (u Unmet) Error() string { return string(u) }

func unmetf(format string, args ...any) error { return Unmet(fmt.Sprintf(format, args...)) }

// IsUnmet reports whether err is or wraps an [Unmet].
func IsUnmet(err error) bool {
	_, ok := errors.AsType[Unmet](err)
	return ok
}

// Holds returns nil if all the conditions hold, and otherwise the first that is [Unmet].
func (s *Instance) Holds(ctx context.Context, now *Snapshot, conditions []scenes.Condition) error {
	for _, c := range conditions {
		var err error
		switch {
		case c.Widget != nil:
			err = checkAnyWidget(ctx, now, c)
		case c.Gone != nil:
			err = s.checkGone(now, *c.Gone)
		case c.File != "":
			err = s.checkFile(c)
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

func (s *Instance) hasTitle(now *Snapshot, part string) bool {
	return slices.ContainsFunc(now.Windows, func(w desktop.Window) bool {
		return strings.Contains(w.Title, part) && s.Desktop.Owns(w)
	})
}

// checkAnyWidget returns nil if at least one of the widgets that the condition names meets it.
func checkAnyWidget(ctx context.Context, now *Snapshot, c scenes.Condition) error {
	err := unmetf("%v is not showing", c.Widget)
	for _, w := range now.Showing(*c.Widget) {
		if err = checkWidget(ctx, w, c); !IsUnmet(err) {
			break
		}
	}
	return err
}

var stateFlags = map[string]desktop.State{
	"checked": desktop.Checked, "selected": desktop.Selected, "focused": desktop.Focused,
	"expanded": desktop.Expanded, "pressed": desktop.Pressed, "enabled": desktop.Enabled,
}

// States names the flags that are set on w, as conditions do. Enabled is left out.
func (w Widget) States() []string {
	names := slices.Sorted(maps.Keys(stateFlags))
	return slices.DeleteFunc(names, func(name string) bool { return name == "enabled" || !w.State.Has(stateFlags[name]) })
}

func checkWidget(ctx context.Context, w Widget, c scenes.Condition) error {
	if state, asked := scenes.States[c.State]; asked && w.State.Has(stateFlags[state.Flag]) != state.On {
		return unmetf("%v is not %s", c.Widget, c.State)
	}
	if c.Text == nil && c.Contains == "" {
		return nil
	}
	text, err := w.ReadText(ctx)
	if err != nil {
		return err
	}
	return checkText(c.Widget.String(), text, c)
}

// checkGone fails if the whole window has closed, since that would remove any widget.
func (s *Instance) checkGone(now *Snapshot, selector scenes.Selector) error {
	if _, open := now.Windows.ByID(s.WindowID(selector.Window)); !open {
		return unmetf("window %s has closed", selector.Window)
	}
	if len(now.Showing(selector)) > 0 {
		return unmetf("%v is still showing", selector)
	}
	return nil
}

func (s *Instance) checkFile(c scenes.Condition) error {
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
	return checkText(c.File, string(data), c)
}

// checkText checks the text of what against a condition.
func checkText(what, text string, c scenes.Condition) error {
	switch text = strings.TrimSpace(text); {
	case c.Text != nil && text != strings.TrimSpace(*c.Text):
		return unmetf("%s reads %.80q, not %q", what, text, *c.Text)
	case !strings.Contains(text, strings.TrimSpace(c.Contains)):
		return unmetf("%s reads %.80q, without %q", what, text, c.Contains)
	}
	return nil
}
