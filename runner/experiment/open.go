package experiment

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/ocr"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/prices"
)

// remoteWorkers is the default number of trials at once when a model is not on
// this machine's cores. It is low enough for a new account's rate limit.
const remoteWorkers = 4

// An Opened experiment has its models connected.
type Opened struct {
	// Plan lacks only its Suite.
	Plan runner.Plan

	log       io.Writer
	prices    prices.List
	earlier   earlierReplies
	ocr       *ocr.Model
	providers map[string]chat.Provider
	closers   []io.Closer
}

// Outline checks e and returns its plan, without a suite and without agents. It needs no key.
func (e Experiment) Outline() (runner.Plan, error) {
	o, _, err := e.outline()
	if err != nil {
		return runner.Plan{}, err
	}
	return o.Plan, nil
}

func (e Experiment) outline() (*Opened, []design, error) {
	designs, err := e.designs()
	if err != nil {
		return nil, nil, err
	}
	o := &Opened{providers: map[string]chat.Provider{}}
	if o.prices, err = prices.Load(e.Prices, time.Now()); err != nil {
		return nil, nil, err
	}
	o.Plan = runner.Plan{Repeats: e.Repeats, Seed: e.Seed, Workers: e.Workers, MaxCost: e.MaxCost, Prices: o.prices.Source}
	for _, d := range designs {
		for _, spec := range []models.Spec{d.model.Spec, d.detector} {
			if _, priced := o.prices.Of(spec.Model); e.MaxCost > 0 && !priced && spec.Model != models.OCR {
				return nil, nil, fmt.Errorf("--max-cost needs the price of %s; give it with --prices", spec.Name())
			}
		}
		o.Plan.Variants = append(o.Plan.Variants, runner.Variant{Variant: d.Variant, Free: d.model.Model == models.OCR && d.detector.Model == models.OCR})
	}
	return o, designs, nil
}

// PerMinute returns the lowest rate limit of any of e's models, or 0 if none has one.
func (e Experiment) PerMinute() float64 {
	var lowest float64
	for _, m := range e.AllModels() {
		for _, rpm := range []float64{m.RPM, m.detector().RPM} {
			if rpm > 0 && (lowest == 0 || rpm < lowest) {
				lowest = rpm
			}
		}
	}
	return lowest
}

// Open checks e and connects its models, without calling any. What an exec
// model prints goes to log. Close the result when done.
func (e Experiment) Open(log io.Writer) (*Opened, error) {
	o, designs, err := e.outline()
	if err != nil {
		return nil, err
	}
	o.log = log
	if e.Reuse != "" {
		if o.earlier, err = readEarlier(e.Reuse); err != nil {
			return nil, err
		}
	}
	for i, d := range designs {
		v := &o.Plan.Variants[i]
		v.Agent.Mode = d.mode.mode
		if v.Agent.Locator, err = o.model(d.model.Spec, d.prompt.set); err != nil {
			return nil, err
		}
		if v.Agent.Detector, err = o.model(d.detector, d.prompt.set); err != nil {
			return nil, err
		}
		v.Agent.Chooser, _ = v.Agent.Detector.(focus.Chooser)
		if !v.Free && o.Plan.Workers == 0 {
			o.Plan.Workers = remoteWorkers
		}
	}
	return o, nil
}

type model interface {
	focus.Detector
	focus.Locator
}

func (o *Opened) model(spec models.Spec, set *prompts.Set) (_ model, err error) {
	if spec.Model == models.OCR {
		if o.ocr == nil {
			o.ocr, err = ocr.New()
		}
		return o.ocr, err
	}
	m := spec.Describe()
	m.Prompts = set
	m.Price = func(reply focus.Reply) *float64 { return o.prices.Cost(spec.Model, reply) }
	if o.earlier != nil {
		m.Recall = o.earlier.recall
	}
	// Variants of one model share its rate limit and its child.
	key := fmt.Sprint(m.Name, " ", spec.KeyEnv)
	if o.providers[key] == nil {
		provider, err := spec.Connect(o.log)
		if err != nil {
			return nil, err
		}
		if closer, ok := provider.(io.Closer); ok {
			o.closers = append(o.closers, closer)
		}
		o.providers[key] = spec.Policy().Apply(provider)
	}
	if m.Provider, err = spec.Policy().Share(o.providers[key]); err != nil {
		return nil, fmt.Errorf("%s: %w", spec.Name(), err)
	}
	return m, nil
}

// Close ends the experiment's child processes.
func (o *Opened) Close() error {
	var err error
	for _, closer := range o.closers {
		err = errors.Join(err, closer.Close())
	}
	return err
}
