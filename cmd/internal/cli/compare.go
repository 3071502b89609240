package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
)

func compareCommand() *cobra.Command {
	var g gateFlags
	var open opener
	var overlap bool
	cmd := &cobra.Command{
		Use:   "compare BASELINE CANDIDATE",
		Short: "Say whether a change made things better or worse",
		Long: `Compare pairs two runs, or two variants, scenario by scenario. Each side is RUN or
RUN:VARIANT; runs with several variants are paired by their names. Given one run,
it makes that run's own comparisons.

With --gate the exit code is 0 for pass or inconclusive, 1 for regressed and 3 for invalid.`,
		Example: `  focusbench compare runs/before runs/after --gate
  focusbench compare runs/mine:full runs/mine:focused --format markdown`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			gate, err := g.gate(cmd)
			if err != nil {
				return err
			}
			list, required, err := open.matchups(args)
			if err != nil {
				return g.refuse(cmd.OutOrStdout(), gate, err)
			}
			review, err := gate.Review(list, overlap)
			if err != nil && g.on {
				err = incomplete(fmt.Errorf("%s: %w", reports.Invalid, err))
			}
			if err != nil {
				return g.refuse(cmd.OutOrStdout(), gate, err)
			}
			review.Require(required, list)
			return g.deliver(cmd.OutOrStdout(), review)
		},
	}
	cmd.Flags().BoolVar(&g.on, "gate", false, "give a verdict, and an exit code for it")
	cmd.Flags().BoolVar(&overlap, "overlap", false, "compare runs of different datasets on the scenarios that they share")
	g.register(cmd)
	open.register(cmd)
	return cmd
}

// matchups returns what args set against each other, and the baseline's variants that the candidate must have.
func (o opener) matchups(args []string) (list []reports.Matchup, required []reports.Arm, err error) {
	baseline, err := o.side(args[0])
	switch {
	case err != nil:
		return nil, nil, err
	case len(args) == 1 && len(baseline.arms) < 2:
		return nil, nil, errors.New("that is one variant; name another to compare it with")
	case len(args) == 1:
		return reports.Declared(baseline.run), nil, nil
	}
	candidate, err := o.side(args[1])
	if err != nil {
		return nil, nil, err
	}
	if list, err = pairByName(baseline, candidate); err != nil || candidate.chosen {
		return list, nil, err
	}
	return list, baseline.arms, nil
}
