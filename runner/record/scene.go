package record

import (
	"context"
	"errors"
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

// Scene stages a scene on a desktop of its own and labels its scenarios. Once the screenshot is taken, it checks
// each target against its application. The error names every target that cannot be clicked or is not in its box.
// With an error, the recording holds as much as there was: perhaps only pixels, or not even those.
func Scene(ctx context.Context, scene *scenes.Scene) (Recording, error) {
	r := Recording{Name: scene.Name, compress: true}
	var labels *labeller
	err := stage(ctx, scene, func(instance *staging.Instance) error {
		var err error
		labels, err = r.fill(ctx, instance)
		if r.Pixels == nil && ctx.Err() == nil {
			r.Snapshot = instance.LookAfterFailure(ctx)
		}
		return err
	})
	if labels == nil {
		return r, err
	}
	for err == nil && len(labels.undecided()) > 0 {
		err = stage(ctx, scene, func(instance *staging.Instance) error { return labels.confirmAgain(ctx, instance) })
	}
	labels.failSuspects()
	r.Scenarios, r.Checks = labels.results(&r.Snapshot)
	return r, errors.Join(err, labels.fault())
}

// stage calls use with an empty desktop for a scene.
func stage(ctx context.Context, scene *scenes.Scene, use func(*staging.Instance) error) error {
	instance, err := staging.Start(ctx, scene, "")
	if err != nil {
		return err
	}
	return errors.Join(use(instance), instance.Close())
}

// fill sets the scene up, gives r its last snapshot, and finds and checks the labels on that.
func (r *Recording) fill(ctx context.Context, instance *staging.Instance) (*labeller, error) {
	if err := instance.SetUp(ctx); err != nil {
		return nil, err
	}
	var labels *labeller
	now, err := instance.LookFor(ctx, func(now *staging.Snapshot) error {
		r.Snapshot = *now
		labels = findLabels(ctx, instance.Scene, now)
		return labels.fault()
	})
	if now == nil {
		return nil, err
	}
	err = instance.Confirm(ctx, &r.Snapshot, labels.undecided())
	return labels, err
}

// unlabelled returns the scene's scenarios without their targets.
func unlabelled(scene *scenes.Scene) []scenarios.Scenario {
	var list []scenarios.Scenario
	for _, asked := range scene.Scenarios {
		list = append(list, scenarios.Scenario{
			ID:       scene.ScenarioID(asked),
			Command:  asked.Command,
			Absent:   asked.Absent,
			Category: asked.Category,
			Tags:     tagsOf(asked.Tags, asked.Absent),
			Split:    scene.Split,
			Cluster:  scene.Cluster,
		})
	}
	return list
}

// tagsOf returns a copy of tags, with that of a scenario with nothing to click if it is one.
func tagsOf(tags []string, absent bool) []string {
	tags = slices.Clone(tags)
	if absent && !slices.Contains(tags, scenarios.TagAbsent) {
		return append(tags, scenarios.TagAbsent)
	}
	return tags
}
