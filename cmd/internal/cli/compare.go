package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
)

func compareCommand() *cobra.Command {
	var g gateFlags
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
			list, dropped, err := openMatchups(args)
			if err != nil {
				return err
			}
			review, err := gate.Review(list, overlap)
			if err != nil && g.on {
				return incomplete(fmt.Errorf("%s: %w", reports.Invalid, err))
			} else if err != nil {
				return err
			}
			if len(dropped) > 0 {
				review.Verdict = reports.Invalid // or renaming a variant would get it through the gate
				review.Notes = append(review.Notes, "The candidate lacks "+strings.Join(dropped, ", ")+"; to gate on the rest, name them as RUN:VARIANT.")
			}
			return g.deliver(cmd.OutOrStdout(), review)
		},
	}
	cmd.Flags().BoolVar(&g.on, "gate", false, "give a verdict, and an exit code for it")
	cmd.Flags().BoolVar(&overlap, "overlap", false, "compare runs of different datasets on the scenarios that they share")
	g.register(cmd)
	return cmd
}

// openMatchups returns what args set against each other, and the baseline's variants that the candidate lacks.
func openMatchups(args []string) (list []reports.Matchup, dropped []string, err error) {
	baseline, err := openSide(args[0])
	switch {
	case err != nil:
		return nil, nil, err
	case len(args) == 1 && len(baseline.arms) < 2:
		return nil, nil, errors.New("that is one variant; name another to compare it with")
	case len(args) == 1:
		return reports.Declared(baseline.run), nil, nil
	}
	candidate, err := openSide(args[1])
	if err != nil {
		return nil, nil, err
	}
	if list, err = matchups(baseline, candidate); err != nil || candidate.chosen {
		return list, nil, err
	}
	return list, baseline.without(list), nil
}
