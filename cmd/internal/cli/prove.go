package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports/overlay"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/live"
)

func proveCommand() *cobra.Command {
	var prover live.Prover
	var out string
	e := experiment.Experiment{Live: true, Goals: true}
	cmd := &cobra.Command{
		Use:   "prove [SCENES]",
		Short: "Check that whole tasks are judged rightly",
		Long: `Prove plays each task's own solution in the sandbox. It must pass every time, on the
whole screen and in crops. Doing nothing, saying "done" at once, giving up and
stopping one action short must fail. SCENES is a file or a folder; the default is
the built-in tasks. It calls no model, and exits 1 if a task is not proved.`,
		Example: `  focusbench prove my-scenes
  focusbench prove my-scenes --rounds 1 --where id=notes/save-a-list --out failures`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if prover.Rounds < 1 || prover.Workers < 0 {
				return errors.New("--rounds and --workers must be above 0")
			}
			if len(args) > 0 {
				e.Dataset = args[0]
			}
			return prove(cmd, e, prover, out)
		},
	}
	registerSelection(cmd, &e.Selection)
	cmd.Flags().IntVar(&prover.Rounds, "rounds", live.DefaultRounds, "play each solution `N` times on the whole screen, and N times in crops")
	cmd.Flags().IntVar(&prover.Workers, "workers", 0, "prove `N` tasks at once (default: one per core)")
	cmd.Flags().StringVar(&out, "out", "", "a `folder` for the screen, widgets and files that each failure left")
	return cmd
}

func prove(cmd *cobra.Command, e experiment.Experiment, prover live.Prover, out string) error {
	suite, err := e.LiveSuite(experiment.Options{})
	if err != nil {
		return err
	}
	var failed, episodes int
	prover.Proved = func(p live.Proof) {
		episodes += p.Passed
		if p.Failure == nil {
			say(cmd.OutOrStdout(), "ok    %s", p.Task)
			return
		}
		failed++
		say(cmd.OutOrStdout(), "FAIL  %s: %v", p.Task, p.Failure)
		if err := saveFailure(out, p); err != nil {
			warn(cmd, []string{err.Error()})
		}
	}
	if err := prover.Prove(cmd.Context(), suite); err != nil {
		return incomplete(err)
	}
	say(cmd.OutOrStdout(), "Tasks proved: %d of %d. Episodes that went as they should: %d.", len(suite.Labels)-failed, len(suite.Labels), episodes)
	if failed == 0 {
		return nil
	}
	advice := "--out FOLDER keeps the screen and the widgets of each failure"
	if out != "" {
		advice = "their screens and widgets are in " + out
	}
	return exitError{exitRegression, fmt.Errorf("not every task is proved; %s", advice)}
}

// saveFailure writes the screen that a failure left to a folder, unless that is "", with its widgets and files beside it.
func saveFailure(folder string, p live.Proof) error {
	if folder == "" || p.Scene == nil || p.Scene.Pixels == nil {
		return nil
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	stem := filepath.Join(folder, strings.ReplaceAll(p.Task, "/", "."))
	for name, data := range p.Files {
		if err := os.WriteFile(stem+"+"+strings.ReplaceAll(name, "/", "."), data, 0o644); err != nil {
			return err
		}
	}
	var widgets bytes.Buffer
	return errors.Join(
		overlay.WriteLabels(stem+".png", p.Scene.Pixels, nil),
		listWidgets(&widgets, p.Task, p.Scene),
		os.WriteFile(stem+".txt", widgets.Bytes(), 0o644),
	)
}
