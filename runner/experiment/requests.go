package experiment

import (
	"context"
	"errors"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Request is one that a variant would send.
type Request struct {
	Variant  string      `json:"variant"`
	Scenario string      `json:"scenario"`
	Stage    focus.Stage `json:"stage"`
	Recipe   string      `json:"recipe,omitempty"`
	models.Shown
}

// Requests returns all that e's variants would send for a scenario of d, if detection found the
// labelled window. Pictures are left out unless withPictures is set. It needs no key and sends nothing.
func (e Experiment) Requests(
	ctx context.Context, d *datasets.Dataset, s scenarios.Scenario, withPictures bool,
) ([]Request, error) {
	o, err := e.outline()
	if err != nil {
		return nil, err
	}
	loaded, err := d.Screen(s)
	if err != nil {
		return nil, err
	}
	var requests []Request
	for _, v := range o.variants {
		r := &requestLister{dryRun: o.newDryRun(v), variant: v, scenario: s.ID, withPictures: withPictures}
		if err := r.play(ctx, s, loaded, r.agent(v, r)); err != nil {
			return nil, err
		}
		requests = append(requests, r.requests...)
	}
	if len(requests) == 0 {
		return nil, errors.New("the ocr model is sent no requests; name a --model that is")
	}
	return requests, nil
}

// A requestLister is a dry run that keeps each request.
type requestLister struct {
	*dryRun
	variant      variant
	scenario     string
	withPictures bool
	requests     []Request
}

func (l *requestLister) list(ctx context.Context, spec models.Spec, compose func() (chat.Request, error)) error {
	if !spec.Prompted() {
		return nil
	}
	r, err := compose()
	if err != nil {
		return err
	}
	shown, err := spec.Show(ctx, r, l.withPictures)
	l.requests = append(l.requests, Request{
		Variant: l.variant.Name, Scenario: l.scenario, Stage: r.Stage, Recipe: spec.RecipeName(), Shown: shown,
	})
	return err
}

func (l *requestLister) Choose(ctx context.Context, command string, windows screen.Windows) (focus.Choice, error) {
	compose := func() (chat.Request, error) { return l.detector.model.DraftChoice(command, windows) }
	if err := l.list(ctx, l.variant.detector, compose); err != nil {
		return focus.Choice{}, err
	}
	return l.dryRun.Choose(ctx, command, windows)
}

func (l *requestLister) Detect(ctx context.Context, q focus.Query) (focus.Detection, error) {
	compose := func() (chat.Request, error) { return l.detector.model.Compose(ctx, focus.Detect, q) }
	if err := l.list(ctx, l.variant.detector, compose); err != nil {
		return focus.Detection{}, err
	}
	return l.dryRun.Detect(ctx, q)
}

func (l *requestLister) Locate(ctx context.Context, q focus.Query) (focus.Location, error) {
	compose := func() (chat.Request, error) { return l.locator.model.Compose(ctx, focus.Locate, q) }
	if err := l.list(ctx, l.variant.model.Spec, compose); err != nil {
		return focus.Location{}, err
	}
	return l.dryRun.Locate(ctx, q)
}
