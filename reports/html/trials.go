package html

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/runner/runs"
)

// A browser is what the page's script needs to show every trial.
type browser struct {
	Variants  []variant    `json:"variants"`
	Scenarios []runs.Label `json:"scenarios"`
	Trials    []trial      `json:"trials"`
	// Prompts holds each distinct prompt once.
	Prompts []string `json:"prompts"`
	// Pictures has the path of each screenshot in the report, by its name in the run.
	Pictures map[string]string `json:"pictures"`

	screens []string
}

type variant struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
}

type trial struct {
	runs.Trial
	// At is the scenario's index.
	At    int           `json:"at"`
	Cause reports.Cause `json:"cause,omitempty"`
	// Flip is "won" or "lost", if the variant's score differs from its baseline's.
	Flip string `json:"flip,omitempty"`
	// Prompts has the index of each call's prompt, in order. The calls' own are blank.
	Prompts []int `json:"prompts"`
}

func browse(run *runs.Run, s reports.Summary) browser {
	b := browser{Scenarios: run.Labels, Trials: []trial{}}
	flips, prompts := flipsOf(s), map[string]int{}
	arms := reports.Arms(run)
	for i, arm := range arms {
		c := plots.ColourOf(i)
		b.Variants = append(b.Variants, variant{arm.Name, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)})
	}
	for at := range run.Labels {
		label := &run.Labels[at]
		b.screens = append(b.screens, label.Screen.File)
		for _, arm := range arms {
			for _, t := range arm.Cases[at].Trials {
				shown := trial{Trial: *t, At: at, Cause: reports.CauseOf(label, t), Flip: flips[[2]string{arm.Name, label.ID}]}
				b.add(shown, prompts)
			}
		}
	}
	slices.Sort(b.screens)
	b.screens = slices.DeleteFunc(slices.Compact(b.screens), func(file string) bool { return file == "" })
	return b
}

// add appends a copy of t whose prompts are moved to the shared list.
func (b *browser) add(t trial, prompts map[string]int) {
	t.Steps = slices.Clone(t.Steps)
	for i, step := range t.Steps {
		t.Steps[i].Calls = slices.Clone(step.Calls)
		if step.Live != nil {
			b.screens = append(b.screens, step.Live.Label.Screen.File, step.Live.After)
		}
	}
	for call := range t.Calls() {
		if _, ok := prompts[call.Prompt]; !ok {
			prompts[call.Prompt], b.Prompts = len(b.Prompts), append(b.Prompts, call.Prompt)
		}
		t.Prompts, call.Prompt = append(t.Prompts, prompts[call.Prompt]), ""
	}
	b.Trials = append(b.Trials, t)
}

// flipsOf returns the change in each candidate's score on each scenario where there was one.
func flipsOf(s reports.Summary) map[[2]string]string {
	flips := map[[2]string]string{}
	for _, c := range s.Comparisons {
		for _, flip := range c.Flips {
			flips[[2]string{c.Candidate, flip.Scenario}] = flip.Change()
		}
	}
	return flips
}
