// Package live stages scenes on private desktops and labels them from the
// applications' own accessibility trees.
//
// [Check] the scenes, then [Open] a [Stage] for each. [Stage.Look] returns a
// [Snapshot] of the settled screen, which finds widgets and labels scenarios.
// [Stage.Do] sends input.
package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Stage is a private desktop that shows a scene. It is not safe for concurrent use.
type Stage struct {
	Scene   *scenes.Scene
	Desktop *desktop.Desktop

	// windows holds the X window of each of the scene's windows, in their order.
	windows   []uint32
	processes []*desktop.Process
}

// Check returns an error that names what would keep the scenes from being
// staged here: missing programs, or else unknown frame themes and keys.
func Check(list ...*scenes.Scene) error {
	var faults []error
	programs := map[string]bool{}
	for _, scene := range list {
		if err := desktop.CheckFrames(scene.Desktop.Frames, scene.Home); err != nil {
			faults = append(faults, scene.Errorf("desktop.frames", "%w", err))
		}
		for _, window := range scene.Windows {
			programs[window.Program()] = true
		}
		for i, step := range scene.Setup {
			if _, err := x11.ParseChord(step.Key); step.Key != "" && err != nil {
				faults = append(faults, scene.Errorf(fmt.Sprintf("setup[%d]", i), "%w", err))
			}
		}
	}
	// Without Openbox every theme is missing too, so that comes first.
	return cmp.Or(desktop.Check(slices.Sorted(maps.Keys(programs))...), errors.Join(faults...))
}

// Open starts an empty desktop for a scene. Call [Stage.Set] to fill it, and
// [Stage.Close] when done.
func Open(ctx context.Context, scene *scenes.Scene) (*Stage, error) {
	d := scene.Desktop
	family, points := d.Typeface()
	started, err := desktop.Start(ctx, desktop.Options{
		Size: d.Pixels(), Scale: d.Scale, Dark: d.Theme == scenes.Dark, Background: d.Color(),
		FontFamily: family, FontPoints: points, Frames: d.Frames, Home: scene.Home,
	})
	if err != nil {
		return nil, err
	}
	return &Stage{Scene: scene, Desktop: started}, nil
}

// Close ends the desktop and all that runs on it.
func (s *Stage) Close() error { return s.Desktop.Close() }

// Set opens and arranges the scene's windows, and plays its setup. After an
// error the desktop stays as it stood.
func (s *Stage) Set(ctx context.Context) error {
	if err := s.launch(ctx); err != nil {
		return err
	}
	if err := s.arrange(ctx); err != nil {
		return err
	}
	for i, step := range s.Scene.Setup {
		if err := s.Do(ctx, step); err != nil {
			return s.Scene.Errorf(fmt.Sprintf("setup[%d]", i), "%w", err)
		}
	}
	return nil
}

// Do waits for the screen to settle, and then sends one step's input.
func (s *Stage) Do(ctx context.Context, step scenes.Step) error {
	if step.Target() != nil {
		return s.click(ctx, step)
	}
	if _, err := s.settle(ctx); err != nil {
		return err
	}
	switch {
	case step.Focus != "":
		return s.focus(ctx, s.windows[s.index(step.Focus)])
	case step.Key != "":
		chord, err := x11.ParseChord(step.Key)
		if err != nil {
			return err
		}
		return s.Desktop.Display.Press(chord)
	}
	return s.Desktop.Display.Type(step.Type)
}

func (s *Stage) click(ctx context.Context, step scenes.Step) error {
	var widget Widget
	_, err := s.LookFor(ctx, func(now *Snapshot) (err error) {
		widget, err = now.Find(*step.Target())
		return err
	})
	if err != nil {
		return err
	}
	buttons := []x11.Button{x11.Left}
	if step.RightClick != nil {
		buttons = []x11.Button{x11.Right}
	} else if step.DoubleClick != nil {
		buttons = []x11.Button{x11.Left, x11.Left}
	}
	for _, button := range buttons {
		if err := s.Desktop.Display.Click(widget.Box.Centre(), button); err != nil {
			return err
		}
	}
	// The application must see the pointer here before it is parked.
	_, err = s.Desktop.Settle(ctx)
	return err
}

// index returns the position of the scene's window with the given id.
func (s *Stage) index(id string) int {
	return slices.IndexFunc(s.Scene.Windows, func(w scenes.Window) bool { return w.ID == id })
}

// restingPlace returns a point where the pointer lights up no widget and
// raises no tooltip: bare desktop if there is any, or else a window's top edge.
func restingPlace(windows screen.Windows, size geom.Size) geom.ScreenPoint {
	right, bottom := float64(size.W-1), float64(size.H-1)
	for _, p := range []geom.ScreenPoint{{X: right, Y: bottom}, {X: right, Y: bottom / 2}, {X: right}, {Y: bottom}} {
		if under, covered := windows.At(p); !covered || under.Type == screen.Desktop {
			return p
		}
	}
	for _, w := range windows {
		p := geom.ScreenPoint{X: w.Frame.X + 0.75*w.Frame.W, Y: w.Frame.Y}
		if under, _ := windows.At(p); under.ID == w.ID && w.Type == screen.Normal && p.Pixel().In(size.Box().Rect()) {
			return p
		}
	}
	return geom.ScreenPoint{X: right, Y: bottom}
}
