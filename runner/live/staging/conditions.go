package staging

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// An Unmet condition is a verdict on the agent. Any other error is a fault of the desktop.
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
		case c.Missing != "":
			err = s.checkMissing(c.Missing)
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
	if !c.ReadsText() {
		return nil
	}
	text, err := w.ReadText(ctx)
	if err != nil {
		return err
	}
	return CheckText(c.Widget.String(), text, c)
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

// checkFile takes a file that cannot be read for a wrong one, since an agent can make it so.
func (s *Instance) checkFile(c scenes.Condition) error {
	data, err := s.Desktop.ReadHome(c.File)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return unmetf("there is no file %s", c.File)
	case err != nil && (c.ReadsText() || !errors.Is(err, sandbox.ErrFolder)):
		return unmetf("%s cannot be read: %v", c.File, err)
	}
	return CheckText(c.File, string(data), c)
}

func (s *Instance) checkMissing(name string) error {
	if _, err := s.Desktop.ReadHome(name); !errors.Is(err, fs.ErrNotExist) {
		return unmetf("%s is still there", name)
	}
	return nil
}

// CheckText returns [Unmet] unless text is as a condition asks. The error calls its owner what.
func CheckText(what, text string, c scenes.Condition) error {
	switch text = strings.TrimSpace(text); {
	case c.Text != nil && text != strings.TrimSpace(*c.Text):
		return unmetf("%s reads %.80q, not %q", what, text, *c.Text)
	case !strings.Contains(text, strings.TrimSpace(c.Contains)):
		return unmetf("%s reads %.80q, without %q", what, text, c.Contains)
	case c.Lacks != "" && strings.Contains(text, c.Lacks):
		return unmetf("%s still has %q", what, c.Lacks)
	case !regexp.MustCompile(c.Matches).MatchString(text): // it was checked as it was read
		return unmetf("%s reads %.80q, which does not match %#q", what, text, c.Matches)
	}
	return nil
}
