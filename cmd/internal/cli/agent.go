package cli

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/do"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/focus"
)

// agentMode is the mode of an agent for which neither a flag nor a file names one.
const agentMode = "focused"

// agentFlags describe the one agent that a command puts to work.
type agentFlags struct{ experimentFlags }

func (f *agentFlags) register(cmd *cobra.Command) {
	f.registerModels(cmd)
	flags := cmd.Flags()
	flags.Lookup("modes").Usage = "the one `mode` to use (default " + agentMode + ")"
	for _, name := range []string{"model", "prompt"} {
		flags.Lookup(name).Usage = strings.TrimSuffix(flags.Lookup(name).Usage, "; may be repeated")
	}
}

// An openedAgent is an agent, and the experiment that holds its models. Close it when done.
type openedAgent struct {
	*experiment.Opened
	agent focus.Agent
}

// open connects the experiment's only candidate, and prints any warnings about it.
func (f *agentFlags) open(stderr io.Writer) (openedAgent, error) {
	e, err := f.experiment(nil)
	if err != nil {
		return openedAgent{}, err
	}
	opened, err := candidateOf(e).Open(plainLog{stderr})
	if err != nil {
		return openedAgent{}, err
	}
	agent, err := do.AgentOf(opened.Plan.Variants)
	if err != nil {
		return openedAgent{}, errors.Join(err, opened.Close())
	}
	for _, warning := range opened.Plan.Warnings {
		say(stderr, "warning: %s", warning)
	}
	return openedAgent{Opened: opened, agent: agent}, nil
}

// candidateOf returns e without the settings that only say how to measure it.
func candidateOf(e experiment.Experiment) experiment.Experiment {
	e.Dataset = ""
	e.Options = datasets.Options{}
	e.Selection = datasets.Selection{}
	e.Failed = ""
	e.Live = false
	e.DetectPer = nil
	e.Goals = false
	e.PastPictures = nil
	e.MaxTurns = 0
	e.Consent = false
	e.Baseline = nil
	e.Repeats = 0
	e.Reuse = ""
	e.Batch = false
	if len(e.Modes) == 0 {
		e.Modes = []string{agentMode}
	}
	return e
}
