package live

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// launch runs the scene's programs and learns which window each one opened.
// Different programs start together. Windows of one program start in turn,
// because a single process may serve them all.
func (s *Stage) launch(ctx context.Context) error {
	s.windows = make([]uint32, len(s.Scene.Windows))
	s.processes = make([]*desktop.Process, len(s.Scene.Windows))
	for slices.Contains(s.windows, 0) {
		next := slices.Index(s.windows, 0)
		err := desktop.Await(ctx, s.Scene.Windows[next].Program()+" to open a window", func() (bool, error) {
			err := s.advance()
			return s.windows[next] != 0, err
		})
		if err != nil {
			return fmt.Errorf("%s: %w", s.Scene.Name, err)
		}
	}
	return nil
}

// advance starts each program whose turn has come, and claims new windows.
func (s *Stage) advance() error {
	shown, err := s.Desktop.Display.Windows()
	if err != nil {
		return err
	}
	waiting := map[string]bool{}
	for i, window := range s.Scene.Windows {
		program := window.Program()
		if s.windows[i] != 0 || waiting[program] {
			continue
		}
		waiting[program] = true
		if s.processes[i] == nil {
			variables, words := window.Command()
			if s.processes[i], err = s.Desktop.Launch(words, variables...); err != nil {
				return err
			}
		} else if at := slices.IndexFunc(shown, func(w x11.Window) bool { return s.opened(i, w) }); at >= 0 {
			s.windows[i] = shown[at].ID
		}
	}
	return s.crashed()
}

// opened reports whether w can be the main window of the scene's i'th window.
func (s *Stage) opened(i int, w x11.Window) bool {
	if w.Fleeting || w.Parent != 0 || w.Type == screen.Menu || slices.Contains(s.windows, w.ID) || !s.Desktop.Owns(w) {
		return false
	}
	for j, process := range s.processes {
		if process != nil && process.Owns(w.PID) {
			return s.Scene.Windows[j].Program() == s.Scene.Windows[i].Program()
		}
	}
	// The window names no process, or comes from a daemon that the program left behind.
	return w.PID == 0 || s.processes[i].Ended()
}

// crashed returns the failure of one of the scene's programs, if any has failed.
func (s *Stage) crashed() error {
	for _, process := range s.processes {
		if process != nil && process.Err() != nil {
			return process.Err()
		}
	}
	return nil
}

// arrange places the windows and stacks them in the scene's order.
func (s *Stage) arrange(ctx context.Context) error {
	// Programs resize and raise their own windows while they start.
	if _, err := s.settle(ctx); err != nil {
		return err
	}
	for i, window := range s.Scene.Windows {
		var err error
		if window.At != nil {
			err = s.Desktop.Display.Place(s.windows[i], window.At.Scaled(s.Scene.Desktop.Scale))
		} else if window.Maximised {
			err = s.Desktop.Display.SetMaximised(s.windows[i], true)
		}
		if err == nil {
			err = s.focus(ctx, s.windows[i])
		}
		if err != nil {
			return s.Scene.Errorf(fmt.Sprintf("windows[%d]", i), "%w", err)
		}
	}
	return nil
}

// focus raises a window, and waits until it or its dialog has the focus.
// Panels take no focus.
func (s *Stage) focus(ctx context.Context, id uint32) error {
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
		focused := slices.ContainsFunc(shown, func(w x11.Window) bool {
			_, belongs := shown.Lineage(w.ID).ByID(id)
			return w.Focused && (belongs || w.Modal && w.PID == window.PID)
		})
		return focused, s.Desktop.Display.Activate(id)
	})
}
