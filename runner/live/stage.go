// Package live stages scenes on private desktops and labels them from the
// applications' own accessibility trees.
//
// [Check] the scenes, then [Open] a [Stage] for each. [Stage.Look] returns a
// [Snapshot] of the settled screen, which finds widgets and labels scenarios.
// [Stage.Do] sends input.
//
// [NewSuite] puts these together to carry out scenes' tasks with an agent, and
// judges each click by what the application did.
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
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A Stage is a desktop that shows a scene. It is not safe for concurrent use.
type Stage struct {
	Scene   *scenes.Scene
	Desktop *desktop.Desktop

	// windows holds the X window of each of the scene's windows, in their order.
	windows   []uint32
	processes []*desktop.Process
	// watched holds the ids of the windows whose widgets are read. nil means all.
	watched map[string]bool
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
		faults = append(faults, checkKeys(scene, "setup", scene.Setup))
		for i, task := range scene.Tasks {
			for j, step := range task.Steps {
				faults = append(faults, checkKeys(scene, fmt.Sprintf("tasks[%d].steps[%d].then", i, j), step.Then))
			}
		}
	}
	// Without Openbox every theme is missing too, so that comes first.
	return cmp.Or(desktop.Check(slices.Sorted(maps.Keys(programs))...), errors.Join(faults...))
}

func checkKeys(scene *scenes.Scene, at string, steps []scenes.Step) (faults error) {
	for i, step := range steps {
		if _, err := x11.ParseChord(step.Key); step.Key != "" && err != nil {
			faults = errors.Join(faults, scene.Errorf(fmt.Sprintf("%s[%d]", at, i), "%w", err))
		}
	}
	return faults
}

// Open starts an empty private desktop for a scene. Call [Stage.Set] to fill it, and
// [Stage.Close] when done.
func Open(ctx context.Context, scene *scenes.Scene) (*Stage, error) { return open(ctx, scene, "") }

// open is [Open] on a borrowed display, if one is named.
func open(ctx context.Context, scene *scenes.Scene, display string) (*Stage, error) {
	d := scene.Desktop
	family, points := d.Typeface()
	options := desktop.Options{
		Size: d.Pixels(), Scale: d.Scale, Dark: d.Theme == scenes.Dark, Background: d.Color(),
		FontFamily: family, FontPoints: points, Frames: d.Frames, Home: scene.Home, Borrow: display,
	}
	for _, monitor := range d.Monitors {
		options.Monitors = append(options.Monitors, monitor.Scaled(d.Scale))
		if monitor.Primary {
			options.Primary = monitor.Scaled(d.Scale)
		}
	}
	started, err := desktop.Start(ctx, options)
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
