package live_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// An oracle is a detector and locator that is told each step's answer, for one trial.
type oracle struct {
	// astray is the decision, from 1, at which it clicks elsewhere.
	astray int
	// meddle, if set, runs between each capture and its click.
	meddle func(o *oracle)

	decisions int
	instance  *staging.Instance
	now       *staging.Snapshot
	step      scenarios.Scenario
	crop      geom.ScreenBox
}

var (
	full           = focus.Full()
	focusedPerTask = focus.Cropped{Framer: focus.Detected{}, Keep: true}
	focusedPerStep = focus.Focused()
)

// play makes one trial of a suite's task.
func (o *oracle) play(ctx context.Context, suite runner.Suite, label runs.Label, mode focus.Mode) runs.Trial {
	watch := func(instance *staging.Instance, now *staging.Snapshot, step scenarios.Scenario) {
		o.decisions++
		o.instance = instance
		o.now = now
		o.step = step
	}
	steps, err := live.PlayWatched(ctx, suite.Player, label, focus.Agent{Mode: mode, Detector: o, Locator: o}, watch)
	return runs.NewTrial(runs.Key{Scenario: label.ID}, steps, err)
}

func (o *oracle) Detect(context.Context, focus.Query) (focus.Detection, error) {
	if o.step.Absent || o.step.Targets[0].Window.Empty() {
		return focus.Detection{}, nil
	}
	o.crop = o.step.Targets[0].Window
	return focus.Detection{Found: true, Box: geom.PictureBox(o.crop), Confidence: 1}, nil
}

func (o *oracle) Locate(ctx context.Context, q focus.Query) (focus.Location, error) {
	shown := geom.BoxOf[geom.Screen](o.now.Pixels.Rect)
	if q.Picture.Size().Box() != shown {
		shown = o.crop
	}
	var p geom.ScreenPoint
	switch {
	case o.decisions == o.astray:
		p = o.elsewhere()
	case o.step.Absent:
		return focus.Location{Absent: true}, nil
	default:
		p = o.step.Targets[0].Box.Centre()
	}
	if !shown.Contains(p) {
		return focus.Location{Absent: true}, nil
	}
	// The picture must really show the place that the answer is worked out for.
	pixels, err := q.Picture.Pixels(ctx)
	if err != nil {
		return focus.Location{}, err
	}
	at := geom.PicturePoint{X: p.X - shown.X, Y: p.Y - shown.Y}
	const span = 4 * 8
	want := o.now.Pixels.Pix[o.now.Pixels.PixOffset(p.Pixel().X, p.Pixel().Y):]
	got := pixels.Pix[pixels.PixOffset(at.Pixel().X, at.Pixel().Y):]
	if n := min(span, len(want), len(got)); !bytes.Equal(want[:n], got[:n]) {
		return focus.Location{}, errors.New("the picture is not the part of the screen that was detected")
	}
	if o.meddle != nil {
		o.meddle(o)
	}
	return focus.Location{Point: at}, nil
}

// elsewhere returns the hardest wrong click to tell from the right one: on the
// nearest widget of the target's kind. Failing that, it is in the screen's corner.
func (o *oracle) elsewhere() geom.ScreenPoint {
	best := geom.BoxOf[geom.Screen](o.now.Pixels.Rect).Pad(-10).Max()
	least := math.Inf(1)
	if o.step.Absent {
		return best
	}
	target := o.step.Targets[0].Box
	roles := map[string]bool{}
	for _, w := range o.now.Widgets {
		roles[w.Role] = roles[w.Role] || w.Box == target && !w.Filler()
	}
	for _, w := range o.now.Widgets {
		p := w.Box.Centre()
		distance := math.Hypot(p.X-target.Centre().X, p.Y-target.Centre().Y)
		if roles[w.Role] && w.Obstacle() == "" && !o.step.Hit(p) && distance < least {
			best = p
			least = distance
		}
	}
	return best
}

// screenFiles holds one trial's screenshots.
type screenFiles map[string][]byte

func (f screenFiles) KeepScreen(name, _ string, data func() ([]byte, error)) (err error) {
	f[name], err = data()
	return err
}

// explain logs a trial's steps. It saves the last one's screenshots where go test -artifacts keeps them.
func explain(t *testing.T, trial runs.Trial, screens screenFiles) {
	t.Helper()
	for i, step := range trial.Steps {
		t.Logf("step %d %q: %s, by its box %s; click %v, targets %v; %s",
			i+1, step.Live.Label.Command, step.Outcome, step.Live.Boxed,
			step.Click, step.Live.Label.Targets, step.Live.Failure)
	}
	if last := trial.Last().Live; last != nil && len(screens) > 0 {
		for name, file := range map[string]string{"before.png": last.Label.Screen.File, "after.png": last.After} {
			if file != "" {
				check(t, os.WriteFile(filepath.Join(t.ArtifactDir(), name), screens[file], 0o644))
			}
		}
	}
}

// expect checks a trial's outcome, and that its failure or error holds reason.
func expect(t *testing.T, trial runs.Trial, outcome runs.Outcome, reason string) {
	t.Helper()
	said := trial.Error
	if last := trial.Last().Live; last != nil && said == "" {
		said = last.Failure
	}
	if trial.Outcome != outcome || !strings.Contains(said, reason) {
		explain(t, trial, nil)
		t.Fatalf("got %s with %q, want %s with %q", trial.Outcome, said, outcome, reason)
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
