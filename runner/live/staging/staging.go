// Package staging runs scenes on private desktops, and reads their widgets from
// the applications' own accessibility trees.
//
// [Check] the scenes, then [Start] an [Instance] of one and [Instance.SetUp] its
// windows. [Instance.Look] returns a [Snapshot] of the settled screen, in which
// widgets can be found and labelled. [Instance.Do] sends scripted input.
// [Instance.Confirm] checks a label against the application itself.
package staging

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/requirements"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// An Instance is a scene that runs on a desktop. It is not safe for concurrent use.
type Instance struct {
	Scene   *scenes.Scene
	Desktop *sandbox.Desktop

	// windowIDs and processes hold the display's window and the process for each of Scene.Windows.
	windowIDs []uint32
	processes []*sandbox.Process
	// watched holds the scene's names for the windows whose widgets are read. nil means all.
	watched map[string]bool
	// used is set once a check has pressed a button, after which the scene may not be as it was set up.
	used bool
}

// Check returns an error that names what would keep the scenes from being
// staged here: missing programs, or else what their desktops lack and unknown keys.
func Check(list ...*scenes.Scene) error { return check(list, sandbox.Check, checkDesktop) }

// CheckBorrowed is [Check] for a display that is running.
func CheckBorrowed(list ...*scenes.Scene) error {
	if sandbox.Bare {
		return check(list, requirements.CheckPrograms, checkWidgetless)
	}
	return Check(list...)
}

// checkWidgetless refuses a scene that cannot be set up or judged without reading widgets. A step's targets only label it.
func checkWidgetless(scene *scenes.Scene) error {
	const format = "widgets cannot be read on this system; set up with keys, and expect only windows and files"
	if len(scene.SetupSelectors()) > 0 {
		return scene.Errorf("setup", format)
	}
	for i, task := range scene.Tasks {
		for j, step := range task.Steps {
			if slices.ContainsFunc(step.Expect, func(c scenes.Condition) bool { return c.Widget != nil || c.Gone != nil }) {
				return scene.Errorf(fmt.Sprintf("tasks[%d].steps[%d].expect", i, j), format)
			}
		}
	}
	return nil
}

func check(list []*scenes.Scene, checkPrograms func(...string) error, checkScene func(*scenes.Scene) error) error {
	programs := map[string]bool{}
	for _, scene := range list {
		for _, window := range scene.Windows {
			programs[window.Program()] = true
		}
	}
	// Without Openbox every theme is missing too, so programs come first.
	if err := checkPrograms(slices.Sorted(maps.Keys(programs))...); err != nil {
		return placeProgram(list, err)
	}
	var faults []error
	for _, scene := range list {
		faults = append(faults, checkScene(scene))
		faults = append(faults, checkKeys(scene, "setup", scene.Setup))
		for i, task := range scene.Tasks {
			for j, step := range task.Steps {
				faults = append(faults, checkKeys(scene, fmt.Sprintf("tasks[%d].steps[%d].then", i, j), step.Then))
			}
		}
	}
	return errors.Join(faults...)
}

// placeProgram begins err with the first place in the scenes that names a missing program, if any does.
func placeProgram(list []*scenes.Scene, err error) error {
	for _, scene := range list {
		for i, window := range scene.Windows {
			if requirements.CheckPrograms(window.Program()) != nil {
				return scene.Errorf(fmt.Sprintf("windows[%d].run", i), "%w", err)
			}
		}
	}
	return err
}

func checkDesktop(scene *scenes.Scene) error {
	var faults []error
	note := func(at string, err error) {
		if err != nil {
			faults = append(faults, scene.Errorf(at, "%w", err))
		}
	}
	d := scene.Desktop
	note("desktop.frames", sandbox.CheckTheme(d.Frames, scene.Home))
	note("desktop.wallpaper", sandbox.CheckWallpaper(d.Wallpaper, scene.Home))
	note("desktop.icons", sandbox.CheckIcons(d.Icons, scene.Home))
	note("desktop.language", sandbox.CheckLanguage(d.Language))
	return errors.Join(faults...)
}

func checkKeys(scene *scenes.Scene, at string, script []scenes.Step) error {
	var faults []error
	for i, step := range script {
		if _, err := desktop.ParsePress(step.Key); step.Key != "" && err != nil {
			faults = append(faults, scene.Errorf(fmt.Sprintf("%s[%d]", at, i), "%w", err))
		}
	}
	return errors.Join(faults...)
}

// Start starts an empty desktop for a scene: a private one, or one that borrows
// the named display. Call [Instance.SetUp] to fill it, and [Instance.Close] when done.
func Start(ctx context.Context, scene *scenes.Scene, display string) (*Instance, error) {
	options := optionsOf(scene)
	options.Borrow = display
	return start(ctx, scene, options)
}

// StartConfined is [Start] for a desktop in a sandbox, which is safe to hand to an agent. The scene's own file is out of its reach.
func StartConfined(ctx context.Context, scene *scenes.Scene) (*Instance, error) {
	options := optionsOf(scene)
	options.Confine = &sandbox.Confinement{Hidden: []string{scene.Dir}}
	for _, window := range scene.Windows {
		options.Confine.Programs = append(options.Confine.Programs, window.Program())
	}
	return start(ctx, scene, options)
}

func optionsOf(scene *scenes.Scene) sandbox.Options {
	d := scene.Desktop
	family, points := d.Typeface()
	options := sandbox.Options{
		Size:       d.Pixels(),
		Scale:      d.Scale,
		Dark:       d.Theme == scenes.Dark,
		Background: d.Color(),
		FontFamily: family,
		FontPoints: points,
		Theme:      d.Frames,
		Home:       scene.Home,
		Wallpaper:  d.Wallpaper,
		Icons:      d.Icons,
		Language:   d.Language,
	}
	for _, monitor := range d.Monitors {
		options.Monitors = append(options.Monitors, monitor.Scaled(d.Scale))
		if monitor.Primary {
			options.Primary = monitor.Scaled(d.Scale)
		}
	}
	return options
}

func start(ctx context.Context, scene *scenes.Scene, options sandbox.Options) (*Instance, error) {
	started, err := sandbox.Start(ctx, options)
	if err != nil {
		return nil, err
	}
	return &Instance{Scene: scene, Desktop: started}, nil
}

// Close ends the desktop and all that runs on it.
func (s *Instance) Close() error { return s.Desktop.Close() }

// SetUp opens and arranges the scene's windows, and sends the input of its setup.
// After an error the desktop stays as it stood.
func (s *Instance) SetUp(ctx context.Context) error {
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

// WindowID returns the display's ID for the window that the scene calls name.
func (s *Instance) WindowID(name string) uint32 { return s.windowIDs[windowIndex(s.Scene, name)] }

func windowIndex(scene *scenes.Scene, name string) int {
	return slices.IndexFunc(scene.Windows, func(w scenes.Window) bool { return w.ID == name })
}
