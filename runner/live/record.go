package live

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"slices"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Recording is a scene's screen and its labelled scenarios.
type Recording struct {
	Scene *scenes.Scene
	Snapshot
	Scenarios []scenarios.Scenario
}

// Record stages a scene on a desktop of its own and labels its scenarios. The
// error names every target that cannot be clicked. With an error, the recording
// holds as much as there was: perhaps only an image, or not even that.
func Record(ctx context.Context, scene *scenes.Scene) (recording Recording, err error) {
	recording.Scene = scene
	stage, err := Open(ctx, scene)
	if err != nil {
		return recording, err
	}
	defer func() { err = errors.Join(err, stage.Close()) }()
	if err = stage.Set(ctx); err == nil {
		_, err = stage.LookFor(ctx, func(now *Snapshot) (err error) {
			recording.Snapshot = *now
			recording.Scenarios, err = now.Label(scene)
			return err
		})
	}
	if recording.Image == nil && ctx.Err() == nil {
		recording.Snapshot = stage.salvage(ctx)
	}
	return recording, err
}

// salvage returns what can still be read of a stage that has failed.
func (s *Stage) salvage(ctx context.Context) Snapshot {
	img, err := s.Desktop.Display.Capture()
	if err != nil {
		return Snapshot{}
	}
	if now, err := s.describe(ctx, img); err == nil {
		return *now
	}
	return Snapshot{Image: img}
}

// Save adds the recording to the dataset in dir, in place of any earlier one of its scene.
func (r Recording) Save(dir string) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, r.Image); err != nil {
		return err
	}
	return datasets.Add(dir, r.Scene.Name, screen.File{Data: data.Bytes(), Format: "png"}, r.Windows.Screen(), r.Scenarios)
}

// Label returns the scene's scenarios, each with those of its targets that
// were found. The error names all the others.
func (s *Snapshot) Label(scene *scenes.Scene) ([]scenarios.Scenario, error) {
	var list []scenarios.Scenario
	var faults []error
	for i, asked := range scene.Scenarios {
		scenario := scenarios.Scenario{
			ID: scene.ScenarioID(asked), Command: asked.Command, Absent: asked.Absent,
			Category: asked.Category, Tags: slices.Clone(asked.Tags), Split: scene.Split, Cluster: scene.Cluster,
		}
		if asked.Absent && !slices.Contains(asked.Tags, scenarios.TagAbsent) {
			scenario.Tags = append(scenario.Tags, scenarios.TagAbsent)
		}
		faults = append(faults, s.aim(&scenario, scene, fmt.Sprintf("scenarios[%d]", i), asked.Targets))
		list = append(list, scenario)
	}
	return list, errors.Join(faults...)
}

// aim gives a scenario the targets that can be found. The error names the
// others by their lines below at.
func (s *Snapshot) aim(scenario *scenarios.Scenario, scene *scenes.Scene, at string, targets []scenes.Selector) (faults error) {
	for i, selector := range targets {
		widget, err := s.Find(selector)
		if err != nil {
			faults = errors.Join(faults, scene.Errorf(fmt.Sprintf("%s.targets[%d]", at, i), "%w", err))
			continue
		}
		if len(scenario.Targets) == 0 {
			scenario.App = s.Owners[widget.Window.ID].App
		}
		scenario.Targets = append(scenario.Targets, s.target(widget))
	}
	return faults
}

func (s *Snapshot) target(w Widget) scenarios.Target {
	if w.Window.Type == screen.Panel || w.Window.Type == screen.Desktop {
		return scenarios.Target{Box: w.Box}
	}
	return scenarios.Target{Box: w.Box, Window: w.Window.Frame.Intersect(geom.BoxOf[geom.Screen](s.Image.Rect))}
}
