package live

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A Snapshot is a stage at one moment: its pixels, windows and widgets agree.
type Snapshot struct {
	Image   *image.RGBA
	Windows x11.Windows
	// Owners maps the ID of a window, dialog or menu to the scene's window that it belongs to.
	Owners map[uint32]scenes.Window
	// Widgets holds all that the applications show, in the order of their trees.
	Widgets []Widget
}

// Look parks the pointer, waits for the screen to settle and reads it. It
// fails if one of the scene's programs has crashed or hangs.
func (s *Stage) Look(ctx context.Context) (*Snapshot, error) {
	var now *Snapshot
	err := desktop.Await(ctx, "the screen to stay still while its widgets are read", func() (steady bool, err error) {
		before, err := s.settle(ctx)
		if err != nil {
			return false, err
		}
		if now, err = s.describe(ctx, before); err != nil {
			return false, err
		}
		after, err := s.Desktop.Display.Capture()
		return err == nil && !s.Desktop.Changed(before, after), err
	})
	if err != nil {
		return nil, err
	}
	return now, s.crashed()
}

// LookFor is [Stage.Look], repeated a few times while accept returns an error:
// an application may publish its widgets some time after it has drawn them.
// If accept is never content, LookFor returns its error and the last snapshot.
func (s *Stage) LookFor(ctx context.Context, accept func(*Snapshot) error) (now *Snapshot, err error) {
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

// watch limits snapshots to the widgets of the programs that a task or the
// scene's setup names. Reading trees is most of what a look costs.
func (s *Stage) watch(task scenes.Task) {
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
func (s *Stage) describe(ctx context.Context, img *image.RGBA) (*Snapshot, error) {
	windows, err := s.Desktop.Display.Windows()
	if err != nil {
		return nil, err
	}
	owners := s.owners(windows)
	apps, err := s.Desktop.Applications(ctx, func(pid int) bool {
		return s.watched == nil || slices.ContainsFunc(windows, func(w x11.Window) bool {
			return s.watched[owners[w.ID].ID] && desktop.Descends(pid, w.PID)
		})
	})
	if err != nil {
		return nil, err
	}
	layout := layout{windows: windows, image: img, scale: float64(s.Scene.Desktop.Scale)}
	return &Snapshot{Image: img, Windows: windows, Owners: owners, Widgets: layout.widgets(apps)}, nil
}

// settle parks the pointer and waits for a still screen. By then what was typed
// has arrived, so it gives back any keys that typing borrowed.
func (s *Stage) settle(ctx context.Context) (*image.RGBA, error) {
	if err := s.park(); err != nil {
		return nil, err
	}
	img, err := s.Desktop.Settle(ctx)
	if err != nil {
		return nil, err
	}
	return img, s.Desktop.Display.ReturnKeys()
}

// owners gives each window to the scene's window that it descends from, or
// else to the topmost one whose process made it.
func (s *Stage) owners(windows x11.Windows) map[uint32]scenes.Window {
	owners := map[uint32]scenes.Window{}
	for _, w := range windows {
		lineage := windows.Lineage(w.ID)
		for _, candidate := range windows {
			if i := slices.Index(s.windows, candidate.ID); i >= 0 && desktop.Descends(w.PID, candidate.PID) {
				owners[w.ID] = s.Scene.Windows[i]
			}
		}
		for _, ancestor := range slices.Backward(lineage) {
			if i := slices.Index(s.windows, ancestor.ID); i >= 0 {
				owners[w.ID] = s.Scene.Windows[i]
			}
		}
	}
	return owners
}
