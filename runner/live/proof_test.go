package live_test

import (
	"flag"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

var (
	proveScenes = flag.String("scenes", "",
		`prove every task in this file or folder, or "core" for the built-in ones; by default, a sample of those`)
	proveRounds = flag.Int("rounds", 1, "how often the knowing locator plays each task in each mode")
)

func scenesToProve(t *testing.T) (list []*scenes.Scene, by datasets.Selection) {
	var err error
	switch *proveScenes {
	case "":
		by.Limit = 2
		fallthrough
	case "core":
		list, err = scenes.CoreTasks()
	default:
		list, err = scenes.Load(*proveScenes)
	}
	check(t, err)
	for _, scene := range list {
		for _, window := range scene.Windows {
			desktoptest.Need(t, window.Program())
		}
	}
	return list, by
}

// A tally counts the trials of a proof.
type tally struct{ trials, passed, steps, agreed atomic.Int64 }

// TestProof proves the harness and the tasks together: with the right clicks
// every task passes, with a wrong one every task fails, and at each step the
// label's verdict is the application's.
func TestProof(t *testing.T) {
	list, by := scenesToProve(t)
	all, err := live.NewSuite("proof", list, live.Options{Selection: by})
	check(t, err)
	tallies := map[string]*tally{"knowing/full": {}, "knowing/focused": {}, "elsewhere": {}}
	t.Cleanup(func() {
		for name, n := range tallies {
			t.Logf("%s: %d of %d trials passed; box and effect agree on %d of %d steps",
				name, n.passed.Load(), n.trials.Load(), n.agreed.Load(), n.steps.Load())
		}
	})
	for _, scene := range list {
		for _, task := range scene.Tasks {
			i := slices.IndexFunc(all.Labels, func(l runs.Label) bool { return l.ID == scene.TaskID(task) })
			if i < 0 {
				continue
			}
			prove := func(kind, detail string, mode focus.Mode, astray int) {
				t.Run(fmt.Sprintf("%s/%s/%s", scene.TaskID(task), kind, detail), func(t *testing.T) {
					t.Parallel()
					proveTrial(t, scene, all.Labels[i], mode, astray, tallies[kind])
				})
			}
			for round := range *proveRounds {
				prove("knowing/full", fmt.Sprint("round-", round+1), full, 0)
				prove("knowing/focused", fmt.Sprint("round-", round+1),
					[]focus.Mode{focusedPerTask, focusedPerStep}[round%2], 0)
			}
			for n, step := range task.Steps {
				// Scripted keys might bring about the effect whatever was clicked.
				if n == 0 || len(step.Then) > 0 {
					prove("elsewhere", fmt.Sprint("step-", n+1), full, n+1)
				}
			}
		}
	}
}

func proveTrial(t *testing.T, scene *scenes.Scene, label runs.Label, mode focus.Mode, astray int, n *tally) {
	screens := screenFiles{}
	suite, err := live.NewSuite("proof", []*scenes.Scene{scene}, live.Options{})
	check(t, err)
	check(t, suite.Player.Attach(screens, suite.Labels))
	trial := (&oracle{astray: astray}).play(t.Context(), suite, label, mode)
	outcome := runs.Hit
	steps := label.Task.Steps
	if astray > 0 {
		outcome = runs.Miss
		steps = astray
	}
	if trial.Outcome != outcome || len(trial.Steps) != steps {
		t.Errorf("got %s after %d steps, want %s after %d. %s",
			trial.Outcome, len(trial.Steps), outcome, steps, trial.Error)
	}
	n.trials.Add(1)
	if trial.Outcome == runs.Hit {
		n.passed.Add(1)
	}
	for i, step := range trial.Steps {
		n.steps.Add(1)
		if step.Outcome == step.Live.Boxed {
			n.agreed.Add(1)
		} else {
			t.Errorf("step %d: the box and the effect disagree", i+1)
		}
		if screens[step.Live.Label.Screen.File] == nil || (screens[step.Live.After] == nil) != (step.Outcome == runs.Hit) {
			t.Errorf("step %d: want its screen kept, and the one after it if it failed", i+1)
		}
	}
	if t.Failed() {
		explain(t, trial, screens)
	}
}
