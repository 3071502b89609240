package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/sources"
)

func compareCommand() *cobra.Command {
	var g gateFlags
	var open sources.Options
	var overlap bool
	cmd := &cobra.Command{
		Use:   "compare BASELINE CANDIDATE",
		Short: "Say whether a change made things better or worse",
		Long: `Compare pairs two runs, or two variants, scenario by scenario. Each side is RUN or
RUN:VARIANT; runs with several variants are paired by their names. Given one run,
it makes that run's own comparisons.

With --gate the exit code is 0 for pass or inconclusive, 1 for regressed and 3 for invalid.`,
		Example: `  focusbench compare runs/before runs/after --gate
  focusbench compare runs/mine:full runs/mine:focused --format html`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			gate, err := g.gate(cmd)
			if err != nil {
				return g.refuse(cmd.OutOrStdout(), compare.DefaultGate, err)
			}
			review, err := reviewOf(args, open, gate, overlap)
			if g.on && errors.Is(err, compare.ErrOtherScenarios) {
				err = incomplete(fmt.Errorf("%s: %w", compare.Invalid, err))
			}
			if err != nil {
				return g.refuse(cmd.OutOrStdout(), gate, err)
			}
			return g.deliver(cmd.OutOrStdout(), review)
		},
	}
	cmd.Flags().BoolVar(&g.on, "gate", false, "give a verdict, and an exit code for it")
	cmd.Flags().BoolVar(&overlap, "overlap", false, "compare runs of different datasets on the scenarios that they share")
	g.register(cmd, "html")
	cmd.Flags().StringVar(&g.out, "out", "", "the `folder` of an HTML comparison (default: comparison)")
	registerSources(cmd, &open)
	return cmd
}

func reviewOf(args []string, open sources.Options, gate compare.Gate, overlap bool) (compare.Review, error) {
	baseline, err := open.Side(args[0])
	if err != nil {
		return compare.Review{}, err
	}
	if len(args) == 1 {
		return gate.ReviewRun(baseline)
	}
	candidate, err := open.Side(args[1])
	if err != nil {
		return compare.Review{}, err
	}
	return gate.ReviewSides(baseline, candidate, overlap)
}

func registerSources(cmd *cobra.Command, o *sources.Options) {
	cmd.Flags().BoolVar(&o.AcrossNights, "merge-nights", false, "merge shards even if they started on different nights")
}
