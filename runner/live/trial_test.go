package live_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

const seven = `version: 1
desktop: {size: 900x500}
windows: [{id: calc, run: [galculator], at: {x: 40, y: 40, w: 400, h: 400}}]
tasks:
  - name: seven
    goal: Enter 7
    category: single-app
    steps:
      - command: Press 7
        targets: [{window: calc, role: toggle button, name: "7"}]
        expect: [{widget: {window: calc, role: text}, text: "7"}]
`

// sevenWith returns the suite of the scene seven, after replacing pairs of texts in it.
func sevenWith(t *testing.T, options live.Options, oldNew ...string) runner.Suite {
	t.Helper()
	scene := desktoptest.Scene(t, strings.NewReplacer(oldNew...).Replace(seven))
	suite, err := live.NewSuite("test", []*scenes.Scene{scene}, options)
	check(t, err)
	return suite
}

func playFirst(t *testing.T, o *oracle, suite runner.Suite, mode focus.Mode) runs.Trial {
	return o.play(t.Context(), suite, suite.Labels[0], mode)
}

// stages returns the stages of each step's calls, as in "dl l".
func stages(trial runs.Trial) string {
	steps := make([]string, len(trial.Steps))
	for i, step := range trial.Steps {
		for _, call := range step.Calls {
			steps[i] += string(call.Stage[:1])
		}
	}
	return strings.Join(steps, " ")
}

// The first click raises the calculator, which is no reason to detect again.
// The third step names another window. The fourth is in none, so it is not in the kept crop.
func TestOneDetectionCanServeSeveralSteps(t *testing.T) {
	t.Parallel()
	desktoptest.Need(t, "galculator", "mousepad")
	list, err := scenes.Load("testdata")
	check(t, err)
	suite, err := live.NewSuite("test", list, live.Options{})
	check(t, err)
	for want, mode := range map[string]focus.Mode{"dl l dl ldl": focusedPerTask, "dl dl dl dl": focusedPerStep} {
		trial := playFirst(t, &oracle{}, suite, mode)
		expect(t, trial, runs.Hit, "")
		if got := stages(trial); got != want {
			t.Errorf("got the calls %q, want %q", got, want)
		}
		if timed := trial.Steps[0].Live; timed.Capture <= 0 || timed.Act <= 0 {
			t.Errorf("capture and act were not timed: %+v", timed)
		}
	}
}

// The window lies across both monitors, with 7 on the left one and = on the primary.
func TestTwoMonitorsWithThePrimaryOnTheRight(t *testing.T) {
	t.Parallel()
	const halves = "[{x: 0, y: 0, w: 500, h: 500}, {x: 500, y: 0, w: 500, h: 500, primary: true}]"
	for _, scale := range []int{1, 2} {
		suite := sevenWith(t, live.Options{},
			"size: 900x500", fmt.Sprintf("size: %dx%d, scale: %d, monitors: %s", 1000*scale, 500*scale, scale, halves),
			"x: 40", "x: 300",
			`text: "7"}]`, `text: "7"}]
      - command: Press MS
        targets: [{window: calc, role: toggle button, name: MS}]
        expect: [{widget: {window: calc, role: menu item, starts: save here}}]`)
		left := image.Rect(0, 0, 500*scale, 500*scale)
		right := left.Add(image.Pt(left.Dx(), 0))
		for _, mode := range []focus.Mode{full, focusedPerTask} {
			var monitors []image.Rectangle
			readMonitors := func(o *oracle) { monitors = o.instance.Desktop.Display.Monitors() }
			trial := playFirst(t, &oracle{meddle: readMonitors}, suite, mode)
			expect(t, trial, runs.Hit, "")
			first := trial.Steps[0].Click.Pixel()
			second := trial.Steps[1].Click.Pixel()
			if !first.In(left) || !second.In(right) ||
				!slices.Equal(monitors, []image.Rectangle{right, left}) {
				t.Errorf("at %dx, got clicks at %v and %v on the monitors %v", scale, first, second, monitors)
			}
		}
	}
}

// shove moves the calculator right by one key, which puts 7 where 8 was, at the first n decisions.
func shove(t *testing.T, n int) *oracle {
	return &oracle{meddle: func(o *oracle) {
		if window := o.now.Windows[0]; o.decisions <= n {
			window.Frame.X += 80
			check(t, o.instance.Desktop.Display.Place(window.ID, window.Frame))
			_, err := o.instance.Desktop.Settle(t.Context())
			check(t, err)
		}
	}}
}

func TestAWindowThatMovesIsLookedAtAgainOnce(t *testing.T) {
	t.Parallel()
	suite := sevenWith(t, live.Options{})
	trial := playFirst(t, shove(t, 1), suite, focusedPerTask)
	expect(t, trial, runs.Hit, "")
	step := trial.Steps[0]
	moved := geom.ScreenBox{X: 120, Y: 40, W: 400, H: 400}
	if stages(trial) != "dldl" || step.Crop != moved || step.Live.Boxed != runs.Hit {
		t.Errorf("want both decisions paid for and the second one judged, got %+v", step)
	}
	trial = playFirst(t, shove(t, 2), suite, full)
	expect(t, trial, runs.Error, `clicked nothing, after looking twice: the window "galculator" moved`)
	if stages(trial) != "ll" {
		t.Errorf("got the calls %q, want both kept", stages(trial))
	}
}

func TestVerdicts(t *testing.T) {
	const expected = `{widget: {window: calc, role: text}, text: "7"}`
	for name, c := range map[string]struct {
		from, to       string
		outcome, boxed runs.Outcome
		reason         string
	}{
		"a right box without the effect": {
			`text: "7"`, `text: "8"`,
			runs.Miss, runs.Hit, `text of window calc reads "7", not "8"`,
		},
		"an effect that was there before": {
			`text: "7"`, `text: "0"`,
			runs.Error, "", "desk.yaml:11: all of expect holds before the click",
		},
		"a target that is missing": {
			`name: "7"`, "name: Seven",
			runs.Error, "", `desk.yaml:10: toggle button "Seven" of window calc is missing`,
		},
		"a file that is not written": {
			expected, "{file: a.txt, contains: seven}",
			runs.Miss, runs.Hit, `a.txt reads "", without "seven"`,
		},
		"a window that closes": {
			"expect: [" + expected, "then: [key: ctrl+q]\n        expect: [{closes: galculator}",
			runs.Hit, runs.Hit, "",
		},
		"a widget gone with its window": {
			"expect: [" + expected, "then: [key: ctrl+q]\n        expect: [{gone: {window: calc, role: text}}",
			runs.Miss, runs.Hit, "window calc has closed",
		},
		"a state that the click leaves be": {
			expected, "{widget: {window: calc, role: toggle button, name: MR}, state: enabled}",
			runs.Miss, runs.Hit, "is not enabled",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			trial := playFirst(t, &oracle{}, sevenWith(t, live.Options{}, c.from, c.to), full)
			expect(t, trial, c.outcome, c.reason)
			if last := trial.Last().Live; (last == nil) != (c.boxed == "") || last != nil && last.Boxed != c.boxed {
				t.Errorf("got %+v, want the box's verdict to be %q", last, c.boxed)
			}
		})
	}
}

func TestALabelChangesWithItsRecipe(t *testing.T) {
	plain := sevenWith(t, live.Options{})
	for _, edit := range [][]string{{"x: 40", "x: 41"}, {`text: "7"`, `text: "8"`}, {"Press 7", "Hit 7"}} {
		edited := sevenWith(t, live.Options{}, edit...).Labels[0]
		_, err := plain.Player.Play(t.Context(), edited, focus.Agent{})
		if err == nil || !strings.Contains(err.Error(), "differs") {
			t.Errorf("%v: got %v", edit, err)
		}
	}
}

func TestBuiltInTasksCoverEveryCategory(t *testing.T) {
	list, err := scenes.CoreTasks()
	check(t, err)
	for _, scene := range list {
		for _, window := range scene.Windows {
			desktoptest.Need(t, window.Program())
		}
	}
	var tasks, long int
	for _, category := range scenarios.Categories {
		suite, err := live.NewSuite("core", list, live.Options{Selection: datasets.Selection{Category: category}})
		check(t, err)
		for _, label := range suite.Labels {
			tasks++
			if label.Task.Steps >= 3 {
				long++
			}
		}
	}
	if tasks < 40 || long < 15 {
		t.Errorf("got %d tasks, %d of them with three or more steps; want at least 40 and 15", tasks, long)
	}
}
