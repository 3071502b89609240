package cli

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/datasets/labeller"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/runner/serve/loopback"
)

type labelFlags struct {
	reading datasets.Options
	failed  string
	port    uint16
}

func labelCommand() *cobra.Command {
	var f labelFlags
	cmd := &cobra.Command{
		Use:   "label DIR",
		Short: "Label a folder of screenshots in your browser",
		Long: `Label serves a page for a folder of screenshots, or a dataset, and prints its address.
Drag a box, and type the command. Each change is saved at once. Only this
machine can reach the page, and only with the whole address.`,
		Example: `  focusbench label my-screenshots
  focusbench label my-screenshots --failed runs/mine`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	cmd.Flags().StringVar(&f.failed, "failed", "", "open on the scenarios that every variant of this `run` missed")
	cmd.Flags().Uint16Var(&f.port, "port", 0, "the `port` on 127.0.0.1 (default: any that is free)")
	registerUnits(cmd, &f.reading)
	return cmd
}

func (f labelFlags) run(cmd *cobra.Command, dir string) error {
	editor, err := datasets.Edit(dir, f.reading)
	if err != nil {
		return err
	}
	options, err := f.pageOptions(dir, editor)
	if err != nil {
		return err
	}
	server, err := loopback.Listen(f.port, "")
	if err != nil {
		return err
	}
	fmt.Fprintln(cmd.OutOrStdout(), server.URL())
	if editor.Notice != "" {
		say(cmd.ErrOrStderr(), "%s", editor.Notice)
	}
	say(cmd.ErrOrStderr(), "Open that address in a browser. Ctrl-C stops it.")
	return server.Serve(cmd.Context(), labeller.New(editor, options))
}

func (f labelFlags) pageOptions(dir string, editor *datasets.Editor) (labeller.Options, error) {
	absolute, _ := filepath.Abs(dir) // it has been opened
	options := labeller.Options{Title: filepath.Base(absolute)}
	state, err := editor.State()
	if err != nil {
		return options, err
	}
	if len(state.Screens) == 0 {
		return options, fmt.Errorf("%s holds no screenshots", dir)
	}
	if f.failed == "" {
		return options, nil
	}
	misses, err := runs.ReadMisses(f.failed)
	if err != nil {
		return options, err
	}
	missed := func(e datasets.Entry) bool {
		_, ok := misses.All[e.Scenario.ID]
		return ok
	}
	if !slices.ContainsFunc(state.Entries, missed) {
		return options, fmt.Errorf("%s has no scenario that every variant of %s missed", dir, f.failed)
	}
	options.Missed = misses.All
	return options, nil
}
