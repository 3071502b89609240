package staging

import (
	"context"
	"errors"
	"image"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A Snapshot is an instance at one moment: its pixels, windows and widgets agree.
type Snapshot struct {
	desktop.Observation
	// Owners maps the ID of a window, dialog or menu to the scene's window that it belongs to.
	Owners map[uint32]scenes.Window
	// Widgets holds all that the applications show, in the order of their trees.
	Widgets []Widget

	// layout and apps give Widgets.
	layout layout
	apps   []desktop.Application
}

// Look parks the pointer, waits for the screen to settle and reads it. It
// fails if one of the scene's programs has crashed or hangs.
func (s *Instance) Look(ctx context.Context) (*Snapshot, error) {
	const what = "the screen to stay still while its widgets are read"
	var now *Snapshot
	var changed geom.ScreenBox
	err := s.Desktop.Poll(ctx, pollInterval, what, func() (bool, error) {
		before, err := s.settle(ctx)
		if err != nil {
			return false, err
		}
		if now, err = s.describe(ctx, before); err != nil {
			return false, err
		}
		after, err := s.Desktop.Display.Capture(ctx)
		if err != nil {
			return false, err
		}
		if s.Desktop.Changed(before, after) {
			changed = desktop.Difference(before, after)
			return false, nil
		}
		return true, nil
	})
	if errors.Is(err, desktop.ErrGaveUp) && !changed.Empty() && !isRestless(err) {
		return nil, s.explain(ctx, &sandbox.RestlessError{Area: changed, Err: err})
	}
	if err != nil {
		return nil, err
	}
	return now, s.Crashed()
}

// LookFor is [Instance.Look], repeated a few times while accept returns an error:
// an application may publish its widgets some time after it has drawn them.
// If accept fails every time, LookFor returns its error and the last snapshot.
func (s *Instance) LookFor(ctx context.Context, accept func(*Snapshot) error) (now *Snapshot, err error) {
	const attempts = 3
	for range attempts {
		if now, err = s.Look(ctx); err != nil {
			return nil, err
		}
		if err = accept(now); err == nil {
			break
		}
	}
	return now, err
}

// Inspect is a quick [Instance.Look] at a desktop that an agent has had. It moves no pointer, takes a screen
// that will not be still as it is, and does not mind a program that has ended.
func (s *Instance) Inspect(ctx context.Context) (*Snapshot, error) {
	img, err := s.Desktop.Rest(ctx)
	if err != nil {
		return nil, err
	}
	return s.describe(ctx, img)
}

// Glimpse is [Instance.Inspect] without any wait.
func (s *Instance) Glimpse(ctx context.Context) (*Snapshot, error) {
	img, err := s.Desktop.Display.Capture(ctx)
	if err != nil {
		return nil, err
	}
	return s.describe(ctx, img)
}

// WatchAll undoes [Instance.Watch].
func (s *Instance) WatchAll() { s.watched = nil }

// Watch limits snapshots to the widgets of the programs that a task or the
// scene's setup names. Reading trees is most of what a look costs.
func (s *Instance) Watch(task scenes.Task) {
	s.watch(append(s.Scene.SetupSelectors(), task.Selectors()...))
}

// watch limits snapshots to the programs that selectors name, until undo is called.
func (s *Instance) watch(selectors []scenes.Selector) (undo func()) {
	before := s.watched
	s.watched = map[string]bool{}
	for _, selector := range selectors {
		s.watched[selector.Window] = true
	}
	return func() { s.watched = before }
}

// describe reads the windows and widgets that go with img.
func (s *Instance) describe(ctx context.Context, img *image.RGBA) (*Snapshot, error) {
	windows, err := s.Desktop.Display.Windows()
	if err != nil {
		return nil, err
	}
	owners := s.owners(windows)
	apps, err := s.Desktop.Display.Applications(ctx, func(pid int) bool {
		return s.watched == nil || slices.ContainsFunc(windows, func(w desktop.Window) bool {
			return s.watched[owners[w.ID].ID] && s.Desktop.Descends(pid, w.PID)
		})
	})
	if err != nil {
		return nil, err
	}
	now := &Snapshot{
		Observation: desktop.Observation{Pixels: img, Windows: windows},
		Owners:      owners,
		layout:      layout{windows: windows, image: img, scale: s.scale(), offsets: map[string]Offset{}, descends: s.Desktop.Descends},
		apps:        apps,
	}
	now.place()
	if err := now.mendPanes(ctx); err != nil {
		return nil, err
	}
	return now, now.addCells(ctx, s.Scene.Selectors())
}

// place works out the widgets from the trees.
func (s *Snapshot) place() { s.Widgets = s.layout.widgets(s.apps) }

func (s *Instance) scale() float64 { return float64(s.Scene.Desktop.Scale) }

// LookAfterFailure returns what can still be read, without waiting: perhaps only pixels, or not even those.
func (s *Instance) LookAfterFailure(ctx context.Context) Snapshot {
	img, err := s.Desktop.Display.Capture(ctx)
	if err != nil {
		return Snapshot{}
	}
	now, err := s.describe(ctx, img)
	if err != nil {
		return Snapshot{Observation: desktop.Observation{Pixels: img}}
	}
	return *now
}

// settle parks the pointer and waits for a still screen.
func (s *Instance) settle(ctx context.Context) (*image.RGBA, error) {
	if err := s.park(); err != nil {
		return nil, err
	}
	img, err := s.Desktop.Settle(ctx)
	return img, s.explain(ctx, err)
}

// owners gives each window to the scene's window that it descends from, or
// else to the topmost one whose process made it.
func (s *Instance) owners(windows desktop.Windows) map[uint32]scenes.Window {
	owners := map[uint32]scenes.Window{}
	for _, w := range windows {
		lineage := windows.Lineage(w.ID)
		for _, candidate := range windows {
			if i := slices.Index(s.windowIDs, candidate.ID); i >= 0 && s.Desktop.Descends(w.PID, candidate.PID) {
				owners[w.ID] = s.Scene.Windows[i]
			}
		}
		for _, ancestor := range slices.Backward(lineage) {
			if i := slices.Index(s.windowIDs, ancestor.ID); i >= 0 {
				owners[w.ID] = s.Scene.Windows[i]
			}
		}
	}
	return owners
}
