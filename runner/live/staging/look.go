package staging

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A Snapshot is an instance at one moment: its pixels, windows and widgets agree.
type Snapshot struct {
	desktop.Observation
	// Owners maps the ID of a window, dialog or menu to the scene's window that it belongs to.
	Owners map[uint32]scenes.Window
	// Widgets holds all that the applications show, in the order of their trees.
	Widgets []Widget
}

// Look parks the pointer, waits for the screen to settle and reads it. It
// fails if one of the scene's programs has crashed or hangs.
func (s *Instance) Look(ctx context.Context) (*Snapshot, error) {
	var now *Snapshot
	err := desktop.Await(ctx, "the screen to stay still while its widgets are read", func() (bool, error) {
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
		return !s.Desktop.Changed(before, after), nil
	})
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

// Watch limits snapshots to the widgets of the programs that a task or the
// scene's setup names. Reading trees is most of what a look costs.
func (s *Instance) Watch(task scenes.Task) {
	s.watched = map[string]bool{}
	add := func(selector *scenes.Selector) {
		if selector != nil {
			s.watched[selector.Window] = true
		}
	}
	for _, step := range s.Scene.Setup {
		add(step.Target())
	}
	for _, step := range task.Steps {
		for _, target := range step.Targets {
			add(&target)
		}
		for _, c := range step.Expect {
			add(cmp.Or(c.Widget, c.Gone))
		}
	}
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
			return s.watched[owners[w.ID].ID] && desktop.Descends(pid, w.PID)
		})
	})
	if err != nil {
		return nil, err
	}
	layout := layout{windows: windows, image: img, scale: float64(s.Scene.Desktop.Scale)}
	return &Snapshot{
		Observation: desktop.Observation{Pixels: img, Windows: windows},
		Owners:      owners,
		Widgets:     layout.widgets(apps),
	}, nil
}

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
	return s.Desktop.Settle(ctx)
}

// owners gives each window to the scene's window that it descends from, or
// else to the topmost one whose process made it.
func (s *Instance) owners(windows desktop.Windows) map[uint32]scenes.Window {
	owners := map[uint32]scenes.Window{}
	for _, w := range windows {
		lineage := windows.Lineage(w.ID)
		for _, candidate := range windows {
			if i := slices.Index(s.windowIDs, candidate.ID); i >= 0 && desktop.Descends(w.PID, candidate.PID) {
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
