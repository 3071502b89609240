package experiment

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/prices"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// An outline is all that can be known of an experiment without opening its models or its dataset.
type outline struct {
	// plan has no suite and no agents. Its variants are in the order of variants.
	plan     runner.Plan
	variants []variant
	prices   prices.List
	// files holds the digests of the files that each exec model names, by the model.
	files map[string]map[string]string
}

// Outline checks e and returns its plan, without a suite and without agents. It needs no key.
func (e Experiment) Outline() (runner.Plan, error) {
	o, err := e.outline()
	if err != nil {
		return runner.Plan{}, err
	}
	return o.plan, nil
}

func (e Experiment) outline() (*outline, error) {
	variants, err := e.variants()
	if err != nil {
		return nil, err
	}
	o := &outline{plan: e.emptyPlan(), variants: variants}
	if err := o.addFiles(); err != nil {
		return nil, err
	}
	if err := o.loadPrices(e.Prices); err != nil {
		return nil, err
	}
	for _, v := range o.variants {
		if name := o.unpriced(v); name != "" && e.MaxCost > 0 {
			return nil, fmt.Errorf("--max-cost needs the price of %s; give it with --prices", name)
		}
		o.plan.Variants = append(o.plan.Variants, o.planned(v))
		o.addNotices(v)
	}
	return o, nil
}

// addNotices tells, once each, of the recipes that v's models take, and of a budget that they cannot keep.
func (o *outline) addNotices(v variant) {
	for _, spec := range v.prompted() {
		sentence, doubtful := spec.Notice()
		list := &o.plan.Notes
		if doubtful {
			list = &o.plan.Warnings
		}
		if sentence != "" && !slices.Contains(*list, sentence) {
			*list = append(*list, sentence)
		}
	}
	for _, warning := range v.unreachable(o) {
		if !slices.Contains(o.plan.Warnings, warning) {
			o.plan.Warnings = append(o.plan.Warnings, warning)
		}
	}
}

// emptyPlan returns a plan with e's settings, and no suite or variants.
func (e Experiment) emptyPlan() runner.Plan {
	return runner.Plan{Repeats: e.Repeats, Seed: e.Seed, Workers: e.Workers, MaxCost: e.MaxCost, Batched: e.Batch}
}

// addFiles makes the files that exec models name part of the variants' identities.
func (o *outline) addFiles() error {
	o.files = map[string]map[string]string{}
	for i := range o.variants {
		v := &o.variants[i]
		v.Files = map[string]string{}
		for _, spec := range v.prompted() {
			if o.files[spec.Model] == nil {
				files, err := spec.Files()
				if err != nil {
					return err
				}
				o.files[spec.Model] = files
			}
			maps.Copy(v.Files, o.files[spec.Model])
		}
		v.ID = v.Named(v.Name).ID
	}
	return nil
}

// loadPrices reads the built-in prices and the user's file at path, which may be empty.
func (o *outline) loadPrices(path string) error {
	list, err := prices.Load(path, time.Now())
	if err != nil {
		return err
	}
	if o.plan.Batched {
		list = list.AtBatchRate()
	}
	o.prices = list
	o.plan.Prices = list.Source
	var names []string
	for _, v := range o.variants {
		for _, spec := range v.prompted() {
			names = append(names, spec.Model)
		}
	}
	return list.CheckOverrides(names)
}

// unpriced returns the name of a model of v that has no price, or "".
func (o *outline) unpriced(v variant) string {
	for _, spec := range v.prompted() {
		if _, priced := o.prices.Of(spec.Model); !priced {
			return spec.Name()
		}
	}
	return ""
}

// largePicture has a size and no pixels.
var largePicture = focus.NewPicture(nil, geom.ViewOf(geom.Size{W: 3840, H: 2160}.Box()))

// planned returns v as the runner takes it, without its agent.
func (o *outline) planned(v variant) runner.Variant {
	planned := runner.Variant{Variant: v.Variant, Line: v.line, Free: len(v.prompted()) == 0}
	for _, spec := range v.prompted() {
		model := spec.Describe(o.modelOptions())
		large, _ := model.Draft(focus.Locate, focus.Query{Picture: largePicture}) // the prompt has been checked
		planned.CallCeiling = max(planned.CallCeiling, model.Quote(large).Ceiling)
		planned.Later = planned.Later || spec.IsFolder() && v.mode.pursuit == nil || o.plan.Batched
		planned.Program = planned.Program || spec.IsProgram()
	}
	return planned
}

func (o *outline) modelOptions() models.Options {
	return models.Options{Prices: o.prices}
}
