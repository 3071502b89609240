package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner/experiment"
)

func estimateCommand() *cobra.Command {
	var flagged experimentFlags
	format := newChoice("text", "json")
	cmd := &cobra.Command{
		Use:     "estimate [DATASET]",
		Short:   "Say what a run would cost, without calling anything",
		Example: "  focusbench estimate --model gemini:gemini-3.8-flash --model anthropic:claude-sonnet-5-5",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flagged.experiment(args)
			if err != nil {
				return err
			}
			return estimate(cmd, e, format.value)
		},
	}
	flagged.register(cmd)
	format.register(cmd)
	return cmd
}

func estimate(cmd *cobra.Command, e experiment.Experiment, format string) error {
	if e.Live {
		return errors.New("a live run's screens are not known before it is made; estimate a dataset instead")
	}
	d, err := e.OpenDataset()
	if err != nil {
		return err
	}
	estimates, err := e.Estimate(cmd.Context(), d)
	if err != nil {
		return err
	}
	warn(cmd, estimates.Warnings)
	if format == "json" {
		return render.WriteJSON(cmd.OutOrStdout(), map[string]any{
			"focusbench_estimate": 1,
			"prices":              estimates.Prices,
			"variants":            estimates.Variants,
		})
	}
	return document.Document{
		Title:    fmt.Sprintf("Estimates for %d scenarios of %s", len(d.Scenarios), d.Name),
		Sections: []document.Section{estimateTable(estimates)},
	}.WriteText(cmd.OutOrStdout())
}

func estimateTable(estimates experiment.Estimates) document.Section {
	table := document.Table{Words: 1, Header: []string{
		"variant", "trials", "calls", "image tokens", "input tokens", "output tokens", "dollars", "break-even", "holds target",
	}}
	for _, e := range estimates.Variants {
		table.Add(
			e.Variant,
			strconv.Itoa(e.Trials),
			strconv.Itoa(e.Calls),
			render.OrUnknown(e.ImageTokens, strconv.Itoa),
			render.OrUnknown(e.InputTokens, strconv.Itoa),
			render.OrUnknown(e.OutputTokens, strconv.Itoa),
			render.OrUnknown(e.USD, render.Dollars),
			breakEvenText(e.BreakEven),
			heldText(e.HoldsTarget),
		)
	}
	notes := []string{
		"Break-even is the click in one window from which a single detection has paid for itself.",
		"Holds target is how often the picture shows the target, where no model chooses the crop.",
		"These assume that detection finds the labelled window, and leave out thinking, " +
			"which can cost more than all the rest.",
		"Dollars are from " + estimates.Prices + ".",
	}
	if slices.ContainsFunc(estimates.Variants, func(e experiment.Estimate) bool { return e.ImageTokens == nil }) {
		notes = append(notes, "Tokens and dollars are unknown where the model's rule for counting a picture is, "+
			"or the cost of its computer-use tool. "+
			"A run with --limit 10 measures them.")
	}
	return document.Section{Table: table, Notes: append(notes, estimates.Notes...)}
}

func breakEvenText(click *int) string {
	switch {
	case click == nil:
		return "-"
	case *click == 0:
		return "never"
	}
	return fmt.Sprintf("from click %d", *click)
}

func heldText(share *float64) string {
	if share == nil {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100**share)
}
