package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/focusbench/focusbench/runner/record"
	"github.com/focusbench/focusbench/scenarios"
)

// A hereValue makes --here a switch, so that other flags may stand before the command. It also takes --here=COMMAND.
type hereValue string

func (*hereValue) String() string { return "false" }
func (*hereValue) Type() string   { return "bool" }

func (v *hereValue) Set(text string) error {
	if text != "true" {
		*v = hereValue(text)
	}
	return nil
}

// hereFlags are the flags of record --here.
type hereFlags struct {
	displayFlags
	flags    *pflag.FlagSet
	scenario scenarios.Scenario
}

func (h *hereFlags) register(cmd *cobra.Command) {
	const timeToPrint = 500 * time.Millisecond // the frozen screen should show the instructions
	h.flags = pflag.NewFlagSet("here", pflag.ContinueOnError)
	h.flags.VarPF((*hereValue)(&h.scenario.Command), "here", "", "record COMMAND on your own display").NoOptDefVal = "true"
	h.flags.BoolVar(&h.scenario.Absent, "absent", false, "with --here, there is nothing to click, so drag no box")
	h.flags.StringVar((*string)(&h.scenario.Category), "category", "", "with --here, the scenario's `category`")
	h.displayFlags.register(h.flags, timeToPrint)
	cmd.Flags().AddFlagSet(h.flags)
	complete(cmd, "category", scenarios.Categories)
}

// unused returns an error if one of the flags was given.
func (h hereFlags) unused() (err error) {
	h.flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			err = fmt.Errorf("--%s goes with --here", flag.Name)
		}
	})
	return err
}

// checkHere finds every fault that can be found before the user is asked to drag.
func (r recorder) checkHere(h hereFlags, paths []string) error {
	const example = `--here "Save this document"`
	switch {
	case len(paths) > 0 || r.widgets:
		return errors.New("--here takes no scenes and no --widgets; put the command in quotes, as in " + example)
	case strings.TrimSpace(h.scenario.Command) == "":
		return errors.New(`--here needs a command, such as "Save this document"`)
	case r.out == "":
		return errors.New("give --out DIR for the dataset")
	}
	return record.CheckHere(r.out, h.scenario)
}

func (r recorder) recordHere(ctx context.Context, h hereFlags, paths []string) error {
	if h.scenario.Command == "" && len(paths) > 0 {
		h.scenario.Command = paths[0]
		paths = paths[1:]
	}
	if err := r.checkHere(h, paths); err != nil {
		return err
	}
	session, err := h.open()
	if err != nil {
		return err
	}
	defer session.Close()
	if err := r.makeFolders(); err != nil {
		return err
	}
	if session.CheckAskTarget() != nil {
		session.AskWith(pageAsker{command: h.scenario.Command, stdout: r.stdout, stderr: r.stderr})
	} else if !h.scenario.Absent {
		say(r.stderr, "The screen is captured in %v; close any open menu after that.", h.delay)
		say(r.stderr, "When the pointer becomes a cross, drag a box over the target. Escape cancels.")
	}
	if err := h.ready(ctx, session, r.stderr); err != nil {
		return incomplete(err)
	}
	recording, err := record.Here(ctx, session, h.scenario)
	if err != nil {
		return incomplete(fmt.Errorf("nothing was recorded: %w", err))
	}
	if err := recording.Save(r.out); err != nil {
		return err
	}
	answer := "nothing to click"
	if !h.scenario.Absent {
		answer = fmt.Sprint("target ", recording.Scenarios[0].Targets[0].Box)
	}
	say(r.stdout, "Added %s to %s: %s", recording.Name, r.out, answer)
	return r.writeOverlay(recording)
}

func (r recorder) makeFolders() error {
	if err := record.PrepareHere(r.out); err != nil {
		return err
	}
	if r.overlays == "" {
		return nil
	}
	return os.MkdirAll(r.overlays, record.PrivateFolder)
}
