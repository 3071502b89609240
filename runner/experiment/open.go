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
	"github.com/focusbench/focusbench/runner/models/prices"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// remoteWorkers is the default number of trials at once when a model is not on
// this machine's cores. It is low enough for a new account's rate limit.
const remoteWorkers = 4

// An Opened experiment has its models connected.
type Opened struct {
	// Plan is complete after [Experiment.Prepare]. After [Experiment.Open] it lacks its Suite.
	Plan runner.Plan
	// Warnings are flaws in the input that do not stop the run.
	Warnings []string

	log     io.Writer
	prices  prices.List
	earlier *earlierReplies
	// keyEnvs names the variables of all the models' keys.
	keyEnvs string
	// files holds the files of each exec model, by its name.
	files     map[string]map[string]string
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
	if o.files, err = addFiles(designs); err != nil {
		return nil, nil, err
	}
	if o.prices, err = prices.Load(e.Prices, time.Now()); err != nil {
		return nil, nil, err
	}
	o.Plan = runner.Plan{Repeats: e.Repeats, Seed: e.Seed, Workers: e.Workers, MaxCost: e.MaxCost, Prices: o.prices.Source}
	var names []string
	for _, d := range designs {
		for _, spec := range d.called() {
			names = append(names, spec.Model)
		}
	}
	if err := o.prices.CheckOverrides(names); err != nil {
		return nil, nil, err
	}
	for _, d := range designs {
		if name := o.unpriced(d); name != "" && e.MaxCost > 0 {
			return nil, nil, fmt.Errorf("--max-cost needs the price of %s; give it with --prices", name)
		}
		o.Plan.Variants = append(o.Plan.Variants, o.variant(d))
	}
	return o, designs, nil
}

// unpriced returns the name of a model of d that has no price, or "".
func (o *Opened) unpriced(d design) string {
	for _, spec := range d.called() {
		if _, priced := o.prices.Of(spec.Model); !priced {
			return spec.Name()
		}
	}
	return ""
}

// variant returns d without its agent.
func (o *Opened) variant(d design) runner.Variant {
	v := runner.Variant{Variant: d.Variant, Free: len(d.called()) == 0}
	for _, spec := range d.called() {
		large := chat.Request{Stage: focus.Locate, Size: geom.Size{W: 3840, H: 2160}, Settings: spec.Settings}
		v.CallCeiling = max(v.CallCeiling, o.describe(spec, d.prompt.set).Quote(large).Ceiling)
		v.Program = v.Program || spec.IsProgram()
	}
	return v
}

// describe returns a model with its prompts and price, and no provider.
func (o *Opened) describe(spec models.Spec, set *prompts.Set) *chat.Model {
	m := spec.Describe()
	m.Prompts = set
	m.Price = func(reply focus.Reply) *float64 { return o.prices.Cost(spec.Model, reply) }
	return m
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
	for _, m := range e.AllModels() {
		o.keyEnvs += " " + m.KeyEnv + " " + m.detector().KeyEnv
	}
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
	spec.OtherKeyEnvs = o.keyEnvs
	m := o.describe(spec, set)
	// Variants of one model share its rate limit and its child.
	key := fmt.Sprint(spec.Model, " ", m.Name, " ", spec.KeyEnv)
	if o.earlier != nil && o.mayReuse(spec, o.providers[key] == nil) {
		m.Recall = o.earlier.recall
	}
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

// mayReuse reports whether earlier replies still stand for a model. If announce is set, it logs any doubt.
func (o *Opened) mayReuse(spec models.Spec, announce bool) bool {
	changed := o.earlier.changed(o.files[spec.Model])
	switch {
	case !announce || !spec.IsProgram():
	case changed != "":
		fmt.Fprintf(o.log, "%s has changed, so the replies of %s are not reused.\n", changed, spec.Name())
	default:
		fmt.Fprintf(o.log, "Warning: the replies of %s are reused. %s, drop --reuse.\n", spec.Name(), runner.UnseenChanges)
	}
	return changed == ""
}

// Close ends the experiment's child processes.
func (o *Opened) Close() error {
	var err error
	for _, closer := range o.closers {
		err = errors.Join(err, closer.Close())
	}
	return err
}
