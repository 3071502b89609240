package record

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// CheckScenes returns an error that names every scene that has no scenarios, or cannot be staged here.
func CheckScenes(list ...*scenes.Scene) error {
	var faults []error
	for _, scene := range list {
		if len(scene.Scenarios) == 0 {
			const advice = "the scene has no scenarios; --widgets lists what they can target"
			faults = append(faults, scene.Errorf("scenarios", advice))
		}
	}
	return errors.Join(append(faults, staging.Check(list...))...)
}

// Scene stages a scene on a desktop of its own and labels its scenarios. The
// error names every target that cannot be clicked. With an error, the recording
// holds as much as there was: perhaps only pixels, or not even those.
func Scene(ctx context.Context, scene *scenes.Scene) (Recording, error) {
	r := Recording{Name: scene.Name, compress: true}
	instance, err := staging.Start(ctx, scene, "")
	if err != nil {
		return r, err
	}
	err = r.fill(ctx, instance)
	if r.Pixels == nil && ctx.Err() == nil {
		r.Snapshot = instance.LookAfterFailure(ctx)
	}
	return r, errors.Join(err, instance.Close())
}

// fill sets the scene up, and gives r its last snapshot and the labels on that.
func (r *Recording) fill(ctx context.Context, instance *staging.Instance) error {
	if err := instance.SetUp(ctx); err != nil {
		return err
	}
	_, err := instance.LookFor(ctx, func(now *staging.Snapshot) (err error) {
		r.Snapshot = *now
		r.Scenarios, err = labelScene(instance.Scene, now)
		return err
	})
	return err
}

// labelScene returns the scene's scenarios, each with those of its targets that
// were found. The error names all the others.
func labelScene(scene *scenes.Scene, now *staging.Snapshot) ([]scenarios.Scenario, error) {
	var list []scenarios.Scenario
	var faults []error
	for i, asked := range scene.Scenarios {
		scenario := scenarios.Scenario{
			ID:       scene.ScenarioID(asked),
			Command:  asked.Command,
			Absent:   asked.Absent,
			Category: asked.Category,
			Tags:     tagsOf(asked.Tags, asked.Absent),
			Split:    scene.Split,
			Cluster:  scene.Cluster,
		}
		var selectors []scenes.Selector
		for _, target := range asked.Targets {
			selectors = append(selectors, target.Selector)
		}
		faults = append(faults, now.Label(&scenario, scene, fmt.Sprintf("scenarios[%d]", i), selectors))
		list = append(list, scenario)
	}
	return list, errors.Join(faults...)
}

// tagsOf returns a copy of tags, with that of a scenario with nothing to click if it is one.
func tagsOf(tags []string, absent bool) []string {
	tags = slices.Clone(tags)
	if absent && !slices.Contains(tags, scenarios.TagAbsent) {
		return append(tags, scenarios.TagAbsent)
	}
	return tags
}
