package experiment

import (
	"context"
	"math"
	"time"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/prices"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// What an estimate assumes of text.
const charactersPerToken = 4

var replyTokens = map[focus.Stage]int{focus.Detect: 60, focus.Locate: 15}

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
	designs, err := e.designs()
	if err != nil {
		return nil, "", err
	}
	list, err := prices.Load(e.Prices, time.Now())
	if err != nil {
		return nil, "", err
	}
	for _, design := range designs {
		r := rehearsal{detector: design.quoter(design.detector, list), locator: design.quoter(design.model.Spec, list), bills: map[focus.Stage]*bill{}}
		for _, s := range d.Scenarios {
			if err := r.play(ctx, d, s, design.mode); err != nil {
				return nil, "", err
			}
		}
		estimates = append(estimates, r.estimate(design.Name, len(d.Scenarios), max(e.Repeats, 1)))
	}
	return estimates, list.Source, nil
}

// A bill sums calls. An unknown amount is NaN, which spreads to any sum that it is in.
type bill struct{ calls, image, input, output, usd float64 }

func (b *bill) add(o bill) {
	*b = bill{b.calls + o.calls, b.image + o.image, b.input + o.input, b.output + o.output, b.usd + o.usd}
}

// A quoter returns the bill for one call.
type quoter func(focus.Stage, focus.Query) bill

func (d design) quoter(spec models.Spec, list prices.List) quoter {
	if spec.Model == models.OCR {
		return func(focus.Stage, focus.Query) bill { return bill{calls: 1} }
	}
	m := spec.Describe()
	m.Prompts = d.prompt.set
	return func(stage focus.Stage, q focus.Query) bill {
		r, err := m.Draft(stage, q)
		image, known := imageTokens(m, r)
		if err != nil || !known {
			return bill{1, math.NaN(), math.NaN(), math.NaN(), math.NaN()}
		}
		usage := focus.Usage{Input: image + len(r.Prompt)/charactersPerToken, Output: replyTokens[stage]}
		b := bill{1, float64(image), float64(usage.Input), float64(usage.Output), math.NaN()}
		if usd := list.Cost(spec.Model, focus.Reply{Usage: &usage}); usd != nil {
			b.usd = *usd
		}
		return b
	}
}

func imageTokens(m *chat.Model, r chat.Request) (count int, known bool) {
	if m.Family == nil {
		return 0, false
	}
	return m.Family.At(r.Detail).Count(r.Size), true
}

// A rehearsal stands in for both models, and bills the calls that a mode makes.
type rehearsal struct {
	detector, locator quoter
	bills             map[focus.Stage]*bill
	// whole is what locating on the whole screen would have cost.
	whole bill

	screen geom.Size
	target scenarios.Target
}

func (r *rehearsal) play(ctx context.Context, d *datasets.Dataset, s scenarios.Scenario, mode namedMode) error {
	loaded, err := d.Screen(s)
	if err != nil {
		return err
	}
	r.screen, r.target = loaded.Size, scenarios.Target{}
	if len(s.Targets) > 0 {
		r.target = s.Targets[0]
	}
	r.whole.add(r.locator(focus.Locate, focus.Query{Command: s.Command, Picture: focus.Whole(loaded)}))
	_, err = focus.Agent{Mode: mode.mode, Detector: r, Locator: r}.Decide(ctx, s.Command, loaded)
	return err
}

func (r *rehearsal) charge(stage focus.Stage, quote quoter, q focus.Query) {
	if r.bills[stage] == nil {
		r.bills[stage] = new(bill)
	}
	r.bills[stage].add(quote(stage, q))
}

func (r *rehearsal) Detect(_ context.Context, q focus.Query) (focus.Detection, error) {
	r.charge(focus.Detect, r.detector, q)
	view, window := geom.ViewOf(r.screen.Box()).Scaled(q.Picture.Size()), r.target.Window
	return focus.Detection{Found: !window.Empty(), Box: view.ToPictureBox(window), Confidence: 1}, nil
}

func (r *rehearsal) Locate(_ context.Context, q focus.Query) (focus.Location, error) {
	r.charge(focus.Locate, r.locator, q)
	return focus.Location{Point: geom.PictureBox(q.Picture.Size().Box()).Centre()}, nil
}

func (r *rehearsal) estimate(variant string, scenarios, repeats int) Estimate {
	var total bill
	for _, b := range r.bills {
		total.add(*b)
	}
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
	detect := r.bills[focus.Detect]
	cost := func(b bill) float64 {
		if priced {
			return b.usd
		}
		return b.input + b.output
	}
	saving := cost(r.whole) - cost(*r.bills[focus.Locate])
	switch {
	case detect == nil || math.IsNaN(saving+cost(*detect)) || cost(r.whole) == 0:
		return nil
	case saving <= 0:
		return new(0)
	}
	return new(int(cost(*detect)/saving) + 1)
}
