package experiment

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/runs"
)

// remoteWorkers is the default number of trials at once when a model is not on
// this machine's cores. It is low enough for a new account's rate limit.
const remoteWorkers = 4

// ownModel is the name under which a model of the caller's own is recorded.
const ownModel = "own"

// An Opened experiment is a plan, and the models that its agents use.
type Opened struct {
	// Plan is complete after [Experiment.Prepare]. After [Experiment.Open] it lacks its Suite.
	Plan runner.Plan
	// Warnings are flaws in the dataset that do not stop the run. Those about its modes are the plan's.
	Warnings []string

	// pool is nil if no model was opened.
	pool *models.Pool
}

// Close ends the experiment's child processes.
func (o *Opened) Close() error {
	if o.pool == nil {
		return nil
	}
	return o.pool.Close()
}

// Open checks e and connects its models, without calling any. What an exec
// model prints goes to log. Close the result when done.
func (e Experiment) Open(log io.Writer) (*Opened, error) {
	o, err := e.outline()
	if err != nil {
		return nil, err
	}
	return e.open(o, log)
}

// open returns o's plan with its agents. No child process starts before a call, so an error leaves nothing to close.
func (e Experiment) open(o *outline, log io.Writer) (*Opened, error) {
	earlier, err := e.reusable(o, log)
	if err != nil {
		return nil, err
	}
	opened := &Opened{Plan: o.plan, pool: models.NewPool(e.specs(), log)}
	for i, v := range o.variants {
		open := func(spec models.Spec) (models.Model, error) {
			spec.Processes = e.Workers
			spec.Batch = e.Batch
			spec.Waits = e.Goals
			options := o.modelOptions()
			options.Asker = v.askerOf
			options.Shares = !e.Goals && slices.ContainsFunc(o.variants, v.differsOnlyInBudget)
			if replies := earlier[spec.Model]; replies != nil {
				options.Recall = replies.recall
			}
			return opened.pool.Open(spec, options)
		}
		locator, err := open(v.model.Spec)
		if err != nil {
			return nil, err
		}
		detector, err := open(v.detector)
		if err != nil {
			return nil, err
		}
		opened.Plan.Variants[i].Agent = v.mode.agent(locator, detector)
		actor, _ := locator.(agent.Actor)
		opened.Plan.Variants[i].Pursuer = v.mode.pursuer(actor, detector)
		if len(v.prompted()) > 0 && !opened.Plan.Variants[i].Later {
			opened.Plan.Workers = cmp.Or(e.Workers, remoteWorkers)
		}
	}
	for _, desk := range opened.pool.Desks() {
		opened.Plan.Desks = append(opened.Plan.Desks, desk)
	}
	return opened, nil
}

// askerOf tells a model which trial it is called for, without the scenario's name.
func (v variant) askerOf(ctx context.Context) chat.Asker {
	key := runner.TrialOf(ctx)
	return chat.Asker{Trial: runs.Digest([]byte(v.line + key.Scenario)), Repeat: key.Repeat}
}

func (v variant) differsOnlyInBudget(other variant) bool {
	return other.line == v.line && other.Name != v.Name
}

// WithModels returns the variants of e's modes for models of the caller's own.
// If detector is nil and e names no modes, those that need one are left out.
func (e Experiment) WithModels(locator focus.Locator, detector focus.Detector) ([]runner.Variant, error) {
	own, err := e.ownVariants(detector != nil)
	if err != nil {
		return nil, err
	}
	return withAgents(own, Options{Locator: locator, Detector: detector}), nil
}

func (e Experiment) ownVariants(detects bool) ([]variant, error) {
	if wrong := e.validate(); wrong != nil {
		return nil, wrong
	}
	var variants []variant
	for _, m := range e.modes(e.modeNames()) {
		if m.asks == "" || detects || len(e.Modes) > 0 {
			variants = append(variants, variant{Variant: m.setup(ownModel).Named(""), mode: m})
		}
	}
	return variants, assignNames(variants)
}

func withAgents(variants []variant, own Options) []runner.Variant {
	var list []runner.Variant
	for _, v := range variants {
		list = append(list, runner.Variant{
			Variant: v.Variant, Agent: v.mode.agent(own.Locator, own.Detector), Pursuer: v.mode.pursuer(own.Actor, own.Detector),
		})
	}
	return list
}

// agent returns the mode's agent. The detector also chooses from window lists, if it can.
func (m namedMode) agent(locator focus.Locator, detector focus.Detector) focus.Agent {
	chooser, _ := detector.(focus.Chooser)
	return focus.Agent{Mode: m.mode, Locator: locator, Detector: detector, Chooser: chooser, Budget: m.budget}
}
