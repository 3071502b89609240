package staging

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

const pollInterval = 20 * time.Millisecond

// launch runs the scene's programs and learns which window each one opened.
// Different programs start together. Windows of one program start in turn,
// because a single process may serve them all.
func (s *Instance) launch(ctx context.Context) error {
	s.windowIDs = make([]uint32, len(s.Scene.Windows))
	s.processes = make([]*sandbox.Process, len(s.Scene.Windows))
	for slices.Contains(s.windowIDs, 0) {
		next := slices.Index(s.windowIDs, 0)
		what := s.Scene.Windows[next].Program() + " to open a window"
		err := s.Desktop.Poll(ctx, pollInterval, what, func() (bool, error) {
			err := s.advance()
			return s.windowIDs[next] != 0, err
		})
		if err != nil {
			return fmt.Errorf("%s: %w", s.Scene.Name, err)
		}
	}
	return nil
}

// advance starts each program whose turn has come, and claims new windows.
func (s *Instance) advance() error {
	shown, err := s.Desktop.Display.Windows()
	if err != nil {
		return err
	}
	waiting := map[string]bool{}
	for i, window := range s.Scene.Windows {
		program := window.Program()
		if s.windowIDs[i] != 0 || waiting[program] {
			continue
		}
		waiting[program] = true
		if s.processes[i] == nil {
			variables, words := window.Command()
			if s.processes[i], err = s.Desktop.Launch(words, variables...); err != nil {
				return err
			}
			continue
		}
		if at := slices.IndexFunc(shown, func(w desktop.Window) bool { return s.opened(i, w) }); at >= 0 {
			s.windowIDs[i] = shown[at].ID
		}
	}
	return s.Crashed()
}

// opened reports whether w can be the main window of the scene's i'th window.
func (s *Instance) opened(i int, w desktop.Window) bool {
	isMain := !w.Unlisted && w.Parent == 0 && w.Type != screen.Menu
	if !isMain || slices.Contains(s.windowIDs, w.ID) || !s.Desktop.Owns(w) {
		return false
	}
	for j, process := range s.processes {
		if process != nil && s.Desktop.Descends(w.PID, process.PID) {
			return s.Scene.Windows[j].Program() == s.Scene.Windows[i].Program()
		}
	}
	// The window names no process, or comes from a daemon that the program left behind.
	return w.PID == 0 || s.processes[i].Ended()
}

// Crashed returns the failure of one of the scene's programs, if any has failed.
func (s *Instance) Crashed() error {
	for _, process := range s.processes {
		if process != nil && process.Err() != nil {
			return process.Err()
		}
	}
	return nil
}

// arrange places the windows and stacks them in the scene's order.
func (s *Instance) arrange(ctx context.Context) error {
	// Programs resize and raise their own windows while they start.
	if err := s.park(); err != nil {
		return err
	}
	if _, err := s.Desktop.SettleAfterLaunch(ctx); err != nil {
		return s.explain(ctx, err)
	}
	for i, window := range s.Scene.Windows {
		if err := s.place(ctx, s.windowIDs[i], window); err != nil {
			return s.Scene.Errorf(fmt.Sprintf("windows[%d]", i), "%w", err)
		}
	}
	return nil
}

// place puts a window where the scene wants it, above the others.
func (s *Instance) place(ctx context.Context, id uint32, want scenes.Window) error {
	var err error
	switch {
	case want.At != nil:
		err = s.Desktop.Display.Place(id, want.At.Scaled(s.Scene.Desktop.Scale))
	case want.Maximised:
		err = s.Desktop.Display.Maximise(id)
	}
	if err != nil {
		return err
	}
	return s.focus(ctx, id)
}

// focus raises a window, and waits until it or its dialog has the focus.
// Panels take no focus.
func (s *Instance) focus(ctx context.Context, id uint32) error {
	return desktop.Await(ctx, "the window to take the focus", func() (bool, error) {
		shown, err := s.Desktop.Display.Windows()
		if err != nil {
			return false, err
		}
		window, ok := shown.ByID(id)
		if !ok {
			return false, errors.New("the window has closed")
		}
		if window.Type == screen.Panel {
			return true, nil
		}
		focused := slices.ContainsFunc(shown, func(w desktop.Window) bool {
			_, belongs := shown.Lineage(w.ID).ByID(id)
			return w.Focused && (belongs || w.Modal && w.PID == window.PID)
		})
		return focused, s.Desktop.Display.Activate(id)
	})
}
