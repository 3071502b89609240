package experiment

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// defaultGoalModes are the modes of whole tasks, each of which costs many calls, in an experiment that names none.
var defaultGoalModes = []string{"full", "window"}

// Counts are a list that a file may also write as one number.
type Counts []int

// UnmarshalYAML implements [yaml.BytesUnmarshaler].
func (c *Counts) UnmarshalYAML(text []byte) error {
	var words Words
	if err := words.UnmarshalYAML(text); err != nil {
		return err
	}
	for _, word := range words {
		n, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil {
			return fmt.Errorf("%q is not a whole number", word)
		}
		*c = append(*c, n)
	}
	return nil
}

// modeNames returns the modes to measure.
func (e Experiment) modeNames() []string {
	if e.Goals {
		return or(e.Modes, defaultGoalModes)
	}
	return or(e.Modes, DefaultModes)
}

func (e Experiment) checkGoals() *settingError {
	switch {
	case !e.Goals && (len(e.PastPictures) > 0 || e.MaxTurns != 0 || e.Consent):
		return invalid("goals", "past-pictures, max-turns and consent are for whole tasks; add --live --goals")
	case !e.Goals:
		return nil
	case !e.Live:
		return invalid("goals", "whole tasks are carried out live; add --live")
	case e.Batch || e.Reuse != "":
		return invalid("goals", "each turn of a whole task depends on the last, so it takes neither batch nor reuse")
	case len(e.RetryWhole) > 0:
		return invalid("retry-whole", "in a whole task the agent asks for the whole screen itself; drop retry-whole")
	case e.MaxTurns < 0:
		return invalid("max-turns", "max-turns must be above 0")
	case slices.Min(or(e.PastPictures, Counts{0})) < 0:
		return invalid("past-pictures", "past-pictures cannot be negative")
	}
	names := e.Modes
	if e.Baseline != nil && e.Baseline.Mode != "" {
		names = append(slices.Clone(names), e.Baseline.Mode)
	}
	for _, name := range names {
		m, _ := e.modeNamed(name)
		if _, control := m.mode.(runner.Control); control {
			return invalid("modes", "the mode %s needs a labelled window, which a whole task has not", m.name)
		}
	}
	return nil
}

// pursuits returns m once for each of e's PastPictures or, if e is not of whole tasks, as it is.
func (e Experiment) pursuits(m namedMode) []namedMode {
	if !e.Goals {
		return []namedMode{m}
	}
	var list []namedMode
	for _, most := range or(e.PastPictures, Counts{agent.DefaultPastPictures}) {
		m.pursuit = &agent.Agent{PastPictures: most, MaxTurns: e.MaxTurns, Consent: e.Consent}
		list = append(list, m)
	}
	return list
}

// withPursuit returns a model's settings and, if the mode is for whole tasks, those of its agent.
func (m namedMode) withPursuit(settings map[string]string) map[string]string {
	if m.pursuit == nil {
		return settings
	}
	all := map[string]string{runs.PastPictures: strconv.Itoa(m.pursuit.PastPictures)}
	maps.Copy(all, settings)
	if m.pursuit.MaxTurns > 0 {
		all["max-turns"] = strconv.Itoa(m.pursuit.MaxTurns)
	}
	if m.pursuit.Consent {
		all["consent"] = "given"
	}
	return all
}

// pursuer returns the mode's agent for whole tasks, or the zero agent if it is not for those.
func (m namedMode) pursuer(actor agent.Actor, detector focus.Detector) agent.Agent {
	if m.pursuit == nil {
		return agent.Agent{}
	}
	pursuer := *m.pursuit
	pursuer.Actor = actor
	pursuer.Focus = m.agent(nil, detector)
	return pursuer
}

// episodeCost returns what an episode of v should cost over labels, if it is shown all of a 1080p screen at every
// turn, takes twice the turns of the task's solution, and gains nothing from a cache.
func (o *outline) episodeCost(v variant, labels []runs.Label) (usd float64) {
	const actionsWithoutSolution, tokensToATurn = 3, 100
	model := v.model.Describe(o.modelOptions())
	budget := v.mode.budget.Tokens
	view := geom.ViewOf(geom.Size{W: 1920, H: 1080}.Box())
	r, _ := model.DraftAction(agent.Query{Query: focus.Query{Picture: focus.NewPicture(nil, view), Tokens: budget}}) // the prompt has been checked
	first, _ := model.Estimate(r)
	for _, label := range labels {
		turns := min(2*cmp.Or(label.Task.Actions, actionsWithoutSolution), cmp.Or(v.mode.pursuit.MaxTurns, label.Task.MaxTurns))
		for turn := range turns {
			resent := min(turn, (3*v.mode.pursuit.PastPictures+3)/4)
			usage := focus.Usage{Input: first.Input + turn*tokensToATurn + resent**first.Image, Output: first.Output}
			usd += *cmp.Or(model.Price(focus.Reply{Usage: &usage}), new(0.0))
		}
	}
	return usd / float64(len(labels))
}
