package experiment

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A usage sums calls. An unknown amount is NaN, which spreads to any sum that it is in.
type usage struct {
	calls                int
	image, input, output float64
	usd                  float64
	// roughUSD is usd or, where the model's token rule is unknown, the dollars by a common rule.
	roughUSD float64
	// counted is all tokens, with pictures as a budget counts them. It is known for every model.
	counted int
}

func (u *usage) add(o usage) {
	u.calls += o.calls
	u.image += o.image
	u.input += o.input
	u.output += o.output
	u.usd += o.usd
	u.roughUSD += o.roughUSD
	u.counted += o.counted
}

// An estimator says what calls to one model would use.
type estimator struct {
	model *chat.Model
	free  bool
}

// call returns the usage of a drafted request. If drafting failed, it is unknown.
func (e estimator) call(r chat.Request, err error) usage {
	if e.free {
		return usage{calls: 1, counted: tokens.Plain.Count(r.Size)}
	}
	unknown := math.NaN()
	u := usage{calls: 1, image: unknown, input: unknown, output: unknown, usd: unknown}
	expected, known := e.model.Estimate(r)
	u.counted = cmp.Or(e.model.Tokens(r, ""), expected.Input+expected.Output)
	usd := e.model.Price(focus.Reply{Usage: &expected})
	if usd != nil {
		u.roughUSD = *usd
	}
	if err != nil || !known {
		return u
	}
	u.image = float64(*expected.Image)
	u.input = float64(expected.Input)
	u.output = float64(expected.Output)
	if usd != nil {
		u.usd = *usd
	}
	return u
}

// A dryRun stands in for a variant's models, and sums the calls that its mode
// makes. It always finds the labelled window.
type dryRun struct {
	detector, locator estimator
	// finding is the usage of choosing and detecting, and locating that of the locator.
	finding, locating usage
	// whole is what locating on the whole screen would have used.
	whole usage
	// targets counts the scenarios that have one, and held those whose last picture showed it.
	targets, held int
	cropped       bool

	// screen and target belong to the scenario under way.
	screen geom.Size
	target scenarios.Target
}

type screenLoader func(scenarios.Scenario) (*screen.Screen, error)

func (o *outline) newDryRun(v variant) *dryRun {
	estimatorOf := func(spec models.Spec) estimator {
		return estimator{model: spec.Describe(o.modelOptions()), free: !spec.Prompted()}
	}
	return &dryRun{detector: estimatorOf(v.detector), locator: estimatorOf(v.model.Spec)}
}

// dryRun sums the calls that v would make on list.
func (o *outline) dryRun(ctx context.Context, v variant, list []scenarios.Scenario, load screenLoader) (*dryRun, error) {
	r := o.newDryRun(v)
	var loaded *screen.Screen
	for i, s := range list {
		if i == 0 || s.Image != list[i-1].Image || s.Windows != list[i-1].Windows {
			var err error
			if loaded, err = load(s); err != nil {
				return nil, err
			}
		}
		if err := r.play(ctx, s, loaded, r.agent(v, r)); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// A standIn answers in place of a variant's models.
type standIn interface {
	focus.Chooser
	focus.Detector
	focus.Locator
}

// agent returns v's agent, in which pictures are sized for v's models and answered by s.
func (r *dryRun) agent(v variant, s standIn) focus.Agent {
	type sized struct {
		standIn
		focus.Sizer
	}
	return v.mode.agent(sized{s, r.locator.model}, sized{s, r.detector.model})
}

// play puts a scenario to an agent whose models answer as r does.
func (r *dryRun) play(ctx context.Context, s scenarios.Scenario, loaded *screen.Screen, agent focus.Agent) error {
	r.screen = loaded.Size
	r.target = scenarios.Target{}
	if len(s.Targets) > 0 {
		r.target = s.Targets[0]
	}
	whole := focus.Query{Command: s.Command, Picture: focus.Whole(loaded), Tokens: agent.Budget.Tokens}
	r.whole.add(r.locator.call(r.locator.model.Draft(focus.Locate, whole)))
	agent.Mode = runner.For(agent.Mode, s)
	agent.FailFast = true
	decision, err := agent.Decide(ctx, s.Command, loaded)
	r.cropped = r.cropped || !decision.Crop.Empty()
	shown := cmp.Or(decision.Crop, loaded.Size.Box())
	if len(s.Targets) > 0 {
		r.targets++
	}
	if slices.ContainsFunc(s.Targets, func(t scenarios.Target) bool { return shown.Contains(t.Bounds().Centre()) }) {
		r.held++
	}
	return err
}

func (r *dryRun) total() usage {
	total := r.finding
	total.add(r.locating)
	return total
}

func (r *dryRun) Choose(_ context.Context, command string, windows screen.Windows) (focus.Choice, error) {
	r.finding.add(r.detector.call(r.detector.model.DraftChoice(command, windows)))
	if w, ok := windows.At(r.target.Bounds().Centre()); ok && !r.target.Bounds().Empty() {
		return focus.Choice{Window: w.ID}, nil
	}
	return focus.Choice{}, nil
}

func (r *dryRun) Detect(_ context.Context, q focus.Query) (focus.Detection, error) {
	r.finding.add(r.detector.call(r.detector.model.Draft(focus.Detect, q)))
	view := geom.ViewOf(r.screen.Box()).Scaled(q.Picture.Size())
	window := r.target.Window
	return focus.Detection{Found: !window.Empty(), Box: view.ToPictureBox(window), Confidence: 1}, nil
}

func (r *dryRun) Locate(_ context.Context, q focus.Query) (focus.Location, error) {
	r.locating.add(r.locator.call(r.locator.model.Draft(focus.Locate, q)))
	return focus.Location{Point: geom.PictureBox(q.Picture.Size().Box()).Centre()}, nil
}
