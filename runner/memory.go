package runner

import (
	"context"
	"errors"
	"runtime/debug"
	"slices"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/internal/footprint"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A memorySample collects the trials that the memory pass will make again.
type memorySample struct {
	plan   Plan
	labels []runs.Label
	trials map[runs.Key]*runs.Trial
}

func (p Plan) newMemorySample() *memorySample {
	m := &memorySample{plan: p, trials: map[runs.Key]*runs.Trial{}}
	scenarioOf := func(l runs.Label) scenarios.Scenario { return l.Scenario }
	m.labels = datasets.Sample(p.Suite.Labels, p.MemorySample, scenarioOf)
	for _, label := range m.labels {
		for _, v := range p.Variants {
			m.trials[runs.Key{Scenario: label.ID, Variant: v.Name}] = nil
		}
	}
	return m
}

func (m *memorySample) offer(t runs.Trial) {
	if _, wanted := m.trials[t.Key]; wanted && t.Outcome != runs.Error {
		m.trials[t.Key] = &t
	}
}

// measure makes each sampled trial alone, with nothing shared. An agent that
// may cost money is not called: its pictures are made and encoded, and its
// recorded answers are played back.
func (m *memorySample) measure(ctx context.Context) ([]runs.Footprint, error) {
	var footprints []runs.Footprint
	for _, v := range m.plan.Variants {
		for _, label := range m.labels {
			t := m.trials[runs.Key{Scenario: label.ID, Variant: v.Name}]
			if t == nil {
				continue
			}
			used, err := m.replay(ctx, label, v, t)
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			if err != nil {
				continue // a trial that fails says nothing about a mode's memory
			}
			footprints = append(footprints, runs.Footprint{
				Key:       t.Key,
				Allocated: used.Allocated,
				Peak:      used.Peak,
				ChildPeak: used.ChildPeak,
			})
		}
	}
	return footprints, nil
}

// replay makes t again, and returns the memory that it used.
func (m *memorySample) replay(ctx context.Context, l runs.Label, v Variant, t *runs.Trial) (footprint.Usage, error) {
	agent := v.Agent
	if !v.Free {
		recorded := &playback{calls: t.Last().Calls}
		agent.Chooser = recorded
		agent.Detector = recorded
		agent.Locator = recorded
	}
	debug.FreeOSMemory()
	stop := footprint.Watch()
	_, err := m.plan.Suite.Player.Play(meter.Start(ctx, new(meter.Cache)), l, agent)
	return stop(), err
}

// A playback is a model that repeats the answers of recorded calls, in order.
type playback struct{ calls []focus.Call }

func (p *playback) next(ctx context.Context, q focus.Query) (focus.Call, error) {
	if len(p.calls) == 0 {
		return focus.Call{}, errors.New("the mode made more calls than it did in the run")
	}
	call := p.calls[0]
	p.calls = p.calls[1:]
	if call.Stage != focus.Choose {
		if _, err := q.Picture.Scaled(call.SentSize()).File(ctx); err != nil {
			return call, err
		}
	}
	if call.Unparsable {
		return call, focus.ErrUnparsable
	}
	return call, nil
}

// SizeFor gives the next picture the size that the model gave it.
func (p *playback) SizeFor(picture geom.Size, _ int) geom.Size {
	if len(p.calls) == 0 {
		return picture
	}
	return p.calls[0].View.Size
}

func (p *playback) Choose(ctx context.Context, _ string, windows screen.Windows) (focus.Choice, error) {
	call, err := p.next(ctx, focus.Query{})
	if i := slices.IndexFunc(windows, func(w screen.Window) bool { return w.Frame == call.Window }); i >= 0 {
		return focus.Choice{Window: windows[i].ID}, err
	}
	return focus.Choice{}, err
}

func (p *playback) Detect(ctx context.Context, q focus.Query) (focus.Detection, error) {
	call, err := p.next(ctx, q)
	if err != nil || call.Window.Empty() {
		return focus.Detection{}, err
	}
	return focus.Detection{Found: true, Box: call.View.ToPictureBox(call.Window), Confidence: call.Confidence}, nil
}

func (p *playback) Locate(ctx context.Context, q focus.Query) (focus.Location, error) {
	call, err := p.next(ctx, q)
	if call.Point == nil {
		return focus.Location{Absent: true}, err
	}
	return focus.Location{Point: *call.Point}, err
}
