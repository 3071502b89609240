package experiment

import (
	"context"
	"math"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// An Estimate is what a variant is expected to use over a whole run. It
// assumes that detection finds the labelled window and that nothing thinks.
type Estimate struct {
	Variant string `json:"variant"`
	Trials  int    `json:"trials"`
	Calls   int    `json:"calls"`
	// The tokens are nil if the model's way of counting them is unknown, and USD if that or its price is.
	ImageTokens  *int     `json:"estimated_image_tokens"`
	InputTokens  *int     `json:"estimated_input_tokens"`
	OutputTokens *int     `json:"estimated_output_tokens"`
	USD          *float64 `json:"estimated_usd"`
	// BreakEven is the number of clicks in one window from which one detection
	// and crops cost less than whole screens. It is 0 if they never do, and nil
	// if that is unknown or the mode does not detect.
	BreakEven *int `json:"break_even_clicks"`
}

// Estimate works out what running e on d would use. It needs no key and calls nothing.
func (e Experiment) Estimate(ctx context.Context, d *datasets.Dataset) (estimates []Estimate, priceSource string, err error) {
	o, designs, err := e.outline()
	if err != nil {
		return nil, "", err
	}
	for _, design := range designs {
		r, err := o.rehearse(ctx, design, d.Scenarios, d.Screen)
		if err != nil {
			return nil, "", err
		}
		estimates = append(estimates, r.estimate(design.Name, len(d.Scenarios), max(e.Repeats, 1)))
	}
	return estimates, o.prices.Source, nil
}

// A bill sums calls. An unknown amount is NaN, which spreads to any sum that it is in.
type bill struct {
	calls, image, input, output, usd float64
	// guess is usd, or where the model's way of counting is unknown, the dollars by a common one.
	guess float64
}

func (b *bill) add(o bill) {
	b.calls += o.calls
	b.image += o.image
	b.input += o.input
	b.output += o.output
	b.usd += o.usd
	b.guess += o.guess
}

// A quoter bills calls to one model.
type quoter struct {
	model *chat.Model
	free  bool
}

// quote returns the bill for a drafted request.
func (q quoter) quote(r chat.Request, err error) bill {
	if q.free {
		return bill{calls: 1}
	}
	unknown := math.NaN()
	b := bill{calls: 1, image: unknown, input: unknown, output: unknown, usd: unknown}
	usage, known := q.model.Estimate(r)
	usd := q.model.Price(focus.Reply{Usage: &usage})
	if usd != nil {
		b.guess = *usd
	}
	if err != nil || !known {
		return b
	}
	b.image = float64(*usage.Image)
	b.input = float64(usage.Input)
	b.output = float64(usage.Output)
	if usd != nil {
		b.usd = *usd
	}
	return b
}

// rehearse bills the calls that d would make on list.
func (o *Opened) rehearse(ctx context.Context, d design, list []scenarios.Scenario, load func(scenarios.Scenario) (*screen.Screen, error)) (*rehearsal, error) {
	quoterOf := func(spec models.Spec) quoter { return quoter{o.describe(spec, d.prompt.set), spec.Model == models.OCR} }
	r := &rehearsal{detector: quoterOf(d.detector), locator: quoterOf(d.model.Spec)}
	for _, s := range list {
		loaded, err := load(s)
		if err != nil {
			return nil, err
		}
		if err := r.play(ctx, s, loaded, d.mode); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// A rehearsal stands in for the models, and bills the calls that a mode makes.
type rehearsal struct {
	detector, locator quoter
	// finding and locating are the two stages' bills, and whole is what locating on the whole screen would have cost.
	finding, locating, whole bill

	screen geom.Size
	target scenarios.Target
}

func (r *rehearsal) play(ctx context.Context, s scenarios.Scenario, loaded *screen.Screen, mode namedMode) error {
	r.screen, r.target = loaded.Size, scenarios.Target{}
	if len(s.Targets) > 0 {
		r.target = s.Targets[0]
	}
	r.whole.add(r.locator.quote(r.locator.model.Draft(focus.Locate, focus.Query{Command: s.Command, Picture: focus.Whole(loaded)})))
	_, err := focus.Agent{Mode: runner.For(mode.mode, s), Chooser: r, Detector: r, Locator: r}.Decide(ctx, s.Command, loaded)
	return err
}

func (r *rehearsal) Choose(_ context.Context, command string, windows screen.Windows) (focus.Choice, error) {
	r.finding.add(r.detector.quote(r.detector.model.DraftChoice(command, windows)))
	if w, ok := windows.At(r.target.Bounds().Centre()); ok && !r.target.Bounds().Empty() {
		return focus.Choice{Window: w.ID}, nil
	}
	return focus.Choice{}, nil
}

func (r *rehearsal) Detect(_ context.Context, q focus.Query) (focus.Detection, error) {
	r.finding.add(r.detector.quote(r.detector.model.Draft(focus.Detect, q)))
	view, window := geom.ViewOf(r.screen.Box()).Scaled(q.Picture.Size()), r.target.Window
	return focus.Detection{Found: !window.Empty(), Box: view.ToPictureBox(window), Confidence: 1}, nil
}

func (r *rehearsal) Locate(_ context.Context, q focus.Query) (focus.Location, error) {
	r.locating.add(r.locator.quote(r.locator.model.Draft(focus.Locate, q)))
	return focus.Location{Point: geom.PictureBox(q.Picture.Size().Box()).Centre()}, nil
}

func (r *rehearsal) estimate(variant string, scenarios, repeats int) Estimate {
	total := r.finding
	total.add(r.locating)
	count := func(v float64) *int {
		if math.IsNaN(v) {
			return nil
		}
		return new(int(v) * repeats)
	}
	e := Estimate{
		Variant: variant, Trials: scenarios * repeats, Calls: int(total.calls) * repeats,
		ImageTokens: count(total.image), InputTokens: count(total.input), OutputTokens: count(total.output),
		BreakEven: r.breakEven(!math.IsNaN(total.usd)),
	}
	if !math.IsNaN(total.usd) {
		e.USD = new(total.usd * float64(repeats))
	}
	return e
}

// breakEven returns the least N for which D + N*C < N*F, where D is the cost of
// a detection, C of a crop and F of a whole screen: in dollars, or else in tokens.
func (r *rehearsal) breakEven(priced bool) *int {
	cost := func(b bill) float64 {
		if priced {
			return b.usd
		}
		return b.input + b.output
	}
	saving := cost(r.whole) - cost(r.locating)
	switch {
	case r.finding.calls == 0 || math.IsNaN(saving+cost(r.finding)) || cost(r.whole) == 0:
		return nil
	case saving <= 0:
		return new(0)
	}
	return new(int(cost(r.finding)/saving) + 1)
}
