package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/document"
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
			if e.Live {
				return errors.New("a live run's screens are not known before it is made; estimate a dataset instead")
			}
			d, err := e.OpenDataset()
			if err != nil {
				return err
			}
			if len(d.Warnings) > 0 {
				warn(cmd, []string{d.Warnings.Error()})
			}
			estimates, prices, err := e.Estimate(cmd.Context(), d)
			if err != nil {
				return err
			}
			if format.value == "json" {
				return writeJSON(cmd.OutOrStdout(), map[string]any{"focusbench_estimate": 1, "prices": prices, "variants": estimates})
			}
			title := fmt.Sprintf("Estimates for %d scenarios of %s", len(d.Scenarios), d.Name)
			return document.Document{Title: title, Sections: []document.Section{estimateTable(estimates, prices)}}.WriteText(cmd.OutOrStdout())
		},
	}
	flagged.register(cmd)
	format.register(cmd, "format", "the output's format")
	return cmd
}

func estimateTable(estimates []experiment.Estimate, prices string) document.Section {
	table := document.Table{Words: 1, Header: []string{"variant", "trials", "calls", "image tokens", "input tokens", "output tokens", "dollars", "break-even"}}
	for _, e := range estimates {
		breakEven := "-"
		if e.BreakEven != nil && *e.BreakEven == 0 {
			breakEven = "never"
		} else if e.BreakEven != nil {
			breakEven = fmt.Sprintf("from click %d", *e.BreakEven)
		}
		table.Add(e.Variant, strconv.Itoa(e.Trials), strconv.Itoa(e.Calls), reports.OrUnknown(e.ImageTokens, strconv.Itoa),
			reports.OrUnknown(e.InputTokens, strconv.Itoa), reports.OrUnknown(e.OutputTokens, strconv.Itoa), reports.OrUnknown(e.USD, reports.Dollars), breakEven)
	}
	return document.Section{Table: table, Notes: []string{
		"Break-even is the click in one window from which a single detection has paid for itself.",
		"These assume that detection finds the labelled window, and leave out thinking, which can cost more than all the rest.",
		"Dollars are from " + prices + ".",
	}}
}
