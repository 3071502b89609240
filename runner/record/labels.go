package record

import (
	"context"
	"errors"
	"fmt"

	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A Check is what was learnt of one of a scenario's targets, or of its near miss.
type Check struct {
	// Scenario is an index into the recording's scenarios.
	Scenario int
	Box      geom.ScreenBox
	// NearMiss is "disabled" or "covered" for a widget that must not be clicked, which has no proof.
	NearMiss string
	staging.Proof

	// unproven is the error of a target that has no evidence for or against it.
	unproven error
}

func (c Check) String() string {
	switch {
	case c.NearMiss != "":
		return c.NearMiss
	case c.Evidence == staging.Unconfirmed:
		return "unconfirmed"
	case c.Offset != staging.Offset{}:
		return fmt.Sprintf("confirmed by %s, mended by %v", c.Evidence, c.Offset)
	}
	return fmt.Sprintf("confirmed by %s", c.Evidence)
}

// RequireProof returns an error that names each target for which its application gave no evidence.
func (r Recording) RequireProof() error {
	var faults []error
	for _, c := range r.Checks {
		faults = append(faults, c.unproven)
	}
	return errors.Join(faults...)
}

// A label is a target or a near miss of one of a scene's scenarios.
type label struct {
	staging.Claim
	scenario int
	// at is its path in the scene's file.
	at       string
	nearMiss string
	// reported is the box as the first staging gave it.
	reported geom.ScreenBox
}

// A labeller holds a scene's labels while they are checked.
type labeller struct {
	scene  *scenes.Scene
	labels []*label
}

// findLabels finds all that a scene's scenarios name. What cannot be found has a fault.
func findLabels(ctx context.Context, scene *scenes.Scene, now *staging.Snapshot) *labeller {
	l := &labeller{scene: scene}
	for i, scenario := range scene.Scenarios {
		for j, target := range scenario.Targets {
			found := &label{scenario: i, at: fmt.Sprintf("scenarios[%d].targets[%d]", i, j)}
			found.Target = target
			found.Widget, found.Fault = now.FindTarget(ctx, target)
			found.Decided = found.Fault != nil
			found.reported = found.Widget.Box
			l.labels = append(l.labels, found)
		}
		l.addNearMiss(i, "disabled", scenario.Disabled, now.FindDisabled)
		l.addNearMiss(i, "covered", scenario.Covered, now.FindCovered)
	}
	return l
}

type finder func(scenes.Selector) (staging.Widget, error)

func (l *labeller) addNearMiss(scenario int, key string, selector *scenes.Selector, find finder) {
	if selector == nil {
		return
	}
	found := &label{scenario: scenario, at: fmt.Sprintf("scenarios[%d].%s", scenario, key), nearMiss: key}
	found.Widget, found.Fault = find(*selector)
	found.Decided = true
	l.labels = append(l.labels, found)
}

func (l *labeller) undecided() []*staging.Claim {
	var claims []*staging.Claim
	for _, label := range l.labels {
		if !label.Decided {
			claims = append(claims, &label.Claim)
		}
	}
	return claims
}

// confirmAgain checks the undecided labels on a new instance, where they must be in the same places.
func (l *labeller) confirmAgain(ctx context.Context, instance *staging.Instance) error {
	if err := instance.SetUp(ctx); err != nil {
		return err
	}
	now, err := instance.LookFor(ctx, func(now *staging.Snapshot) error {
		for _, label := range l.labels {
			if label.Decided {
				continue
			}
			w, err := now.FindTarget(ctx, label.Target)
			if err != nil || w.Box != label.reported {
				const format = "%v is no longer at %v when the scene is staged again to check it"
				return errors.Join(l.scene.Errorf(label.at, format, label.Target, label.reported), err)
			}
			label.Widget = w
		}
		return nil
	})
	if err != nil {
		return err
	}
	return instance.Confirm(ctx, now, l.undecided())
}

func (l *label) unproven() error {
	return fmt.Errorf("%v is unconfirmed: neither the pointer nor a click shows that it is at %v; "+
		"name another widget, or state a box and expect", l.Target, l.Widget.Box)
}

// failSuspects gives a fault to each target that has been tried, needs proof, and has none.
func (l *labeller) failSuspects() {
	for _, label := range l.labels {
		isUnproven := label.Decided && label.nearMiss == "" && label.Proof.Evidence == staging.Unconfirmed
		if isUnproven && label.Fault == nil && label.Widget.Suspect() {
			label.Fault = label.unproven()
		}
	}
}

// fault names every label that has one.
func (l *labeller) fault() error {
	var faults []error
	for _, label := range l.labels {
		if label.Fault != nil {
			faults = append(faults, l.scene.Errorf(label.at, "%w", label.Fault))
		}
	}
	return errors.Join(faults...)
}

// results returns the scene's scenarios, each with those of its targets that have no fault, and their checks.
func (l *labeller) results(now *staging.Snapshot) ([]scenarios.Scenario, []Check) {
	list := unlabelled(l.scene)
	var checks []Check
	for _, label := range l.labels {
		if label.Fault != nil {
			continue
		}
		w := label.Widget
		check := Check{Scenario: label.scenario, Box: w.Box, NearMiss: label.nearMiss, Proof: label.Proof}
		if label.nearMiss == "" {
			now.AddTarget(&list[label.scenario], l.scene, label.Target.Window, w)
		}
		if label.nearMiss == "" && check.Evidence == staging.Unconfirmed {
			check.unproven = l.scene.Errorf(label.at, "%w", label.unproven())
		}
		checks = append(checks, check)
	}
	return list, checks
}
