package runner

import (
	"cmp"
	"context"
	"fmt"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// Replay returns the suite that shows agents the stored screens of d and judges
// their clicks by its labels. It checks every screenshot, and holds none.
func Replay(d *datasets.Dataset) (Suite, error) {
	type files struct{ image, windows string }
	screens := map[files]runs.Screen{}
	labels := make([]runs.Label, len(d.Scenarios))
	for i, s := range d.Scenarios {
		key := files{s.Image, s.Windows}
		if _, seen := screens[key]; !seen {
			identified, err := identify(d, s)
			if err != nil {
				return Suite{}, err
			}
			screens[key] = identified
		}
		stored := screens[key]
		s.Cluster = cmp.Or(s.Cluster, stored.File)
		labels[i] = runs.Label{Scenario: s, Screen: stored, Unnamed: s.MadeUpID}
	}
	return Suite{Name: d.Name, Labels: labels, Player: replay{d}}, nil
}

func identify(d *datasets.Dataset, s scenarios.Scenario) (runs.Screen, error) {
	loaded, err := d.Screen(s)
	if err != nil {
		return runs.Screen{}, err
	}
	if err := loaded.Verify(); err != nil {
		return runs.Screen{}, fmt.Errorf("%s: %w", s.Image, err)
	}
	return runs.ScreenOf(loaded), nil
}

type replay struct{ dataset *datasets.Dataset }

func (r replay) Attach(store ScreenStore, labels []runs.Label) error {
	kept := map[string]bool{}
	for _, label := range labels {
		if kept[label.Screen.File] {
			continue
		}
		kept[label.Screen.File] = true
		source, _ := r.dataset.Path(label.Scenario)
		err := store.KeepScreen(label.Screen.File, source, func() ([]byte, error) {
			loaded, err := r.load(label)
			if err != nil {
				return nil, err
			}
			file, _ := loaded.Stored()
			return file.Data, nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

type loadKey runs.Screen

func (r replay) Play(ctx context.Context, label runs.Label, agent focus.Agent) ([]runs.Step, error) {
	s, err := meter.Share(ctx, loadKey(label.Screen), func(context.Context) (*screen.Screen, error) {
		return r.load(label)
	})
	if err != nil {
		return nil, err
	}
	step, err := Decide(ctx, agent, label.Scenario, s)
	return []runs.Step{step}, err
}

// load returns the screen that label identifies, or an error if the dataset no longer has it.
func (r replay) load(label runs.Label) (*screen.Screen, error) {
	loaded, err := r.dataset.Screen(label.Scenario)
	if err != nil {
		return nil, changedError{err}
	}
	found := runs.ScreenOf(loaded)
	if found.File != label.Screen.File {
		return nil, changedError{fmt.Errorf("%s is another picture", label.Image)}
	}
	if found.Windows != label.Screen.Windows {
		return nil, changedError{fmt.Errorf("%s is another window list", label.Windows)}
	}
	loaded.Plain() // the screen caches the result, so no mode is charged for the check
	return loaded, nil
}

// A changedError stops a run, as [focus.ErrFatal] does, without blaming the model.
type changedError struct{ cause error }

func (e changedError) Error() string {
	const advice = "put the file back, or start a new run"
	return fmt.Sprintf("the dataset has changed since the run began: %v; %s", e.cause, advice)
}

func (e changedError) Unwrap() []error { return []error{e.cause, focus.ErrFatal} }

// Decide asks agent where to click for a scenario, and judges the answer. The
// agent is given the command and the screen, and nothing else.
func Decide(ctx context.Context, agent focus.Agent, scenario scenarios.Scenario, s *screen.Screen) (runs.Step, error) {
	agent.Mode = For(agent.Mode, scenario)
	agent.FailFast = true // an outage says nothing about a mode
	decision, err := agent.Decide(ctx, scenario.Command, s)
	if err != nil {
		return runs.Step{Outcome: runs.Error, Decision: decision}, err
	}
	return runs.Step{Outcome: runs.Judge(scenario, decision.Result), Decision: decision}, nil
}
