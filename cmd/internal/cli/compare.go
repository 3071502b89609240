package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/document"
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
			list, err := openMatchups(args)
			if err != nil {
				return err
			}
			review, err := gate.Review(list, overlap)
			if err != nil && g.on {
				return incomplete(fmt.Errorf("%s: %w", reports.Invalid, err))
			} else if err != nil {
				return err
			}
			return g.deliver(cmd.OutOrStdout(), review)
		},
	}
	cmd.Flags().BoolVar(&g.on, "gate", false, "give a verdict, and an exit code for it")
	cmd.Flags().BoolVar(&overlap, "overlap", false, "compare runs of different datasets on the scenarios that they share")
	g.register(cmd)
	return cmd
}

func openMatchups(args []string) ([]reports.Matchup, error) {
	baseline, err := openSide(args[0])
	if err != nil {
		return nil, err
	}
	if len(args) == 1 {
		if len(baseline.arms) < 2 {
			return nil, errors.New("that is one variant; name another to compare it with")
		}
		return reports.Declared(baseline.run), nil
	}
	candidate, err := openSide(args[1])
	if err != nil {
		return nil, err
	}
	return matchups(baseline, candidate)
}

// gateFlags say how a review is judged and shown.
type gateFlags struct {
	on, strict            bool
	margin, cost, latency float64
	format                *choice
}

func (g *gateFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Float64Var(&g.margin, "margin", 100*reports.DefaultGate.Margin, "the drop in accuracy that matters, in percentage `points`")
	flags.Float64Var(&g.cost, "guard-cost", 0, "also gate on a rise in dollars of this `percent`")
	flags.Float64Var(&g.latency, "guard-latency", 0, "also gate on a rise in latency of this `percent`")
	flags.BoolVar(&g.strict, "fail-inconclusive", false, "exit with 1 when the verdict is inconclusive")
	g.format = newChoice("text", "markdown", "json", "csv", "junit")
	g.format.register(cmd, "format", "the output's format")
}

func (g *gateFlags) gate(cmd *cobra.Command) (reports.Gate, error) {
	gate := reports.Gate{Margin: g.margin / 100, Rises: map[reports.Measure]float64{}}
	for measure, percent := range map[reports.Measure]float64{reports.Cost: g.cost, reports.Time: g.latency} {
		if cmd.Flags().Changed("guard-" + string(measure)) {
			gate.Rises[measure] = percent / 100
		}
	}
	switch {
	case !(g.margin >= 0 && g.margin <= 100 && g.cost >= 0 && g.latency >= 0):
		return gate, errors.New("--margin runs from 0 to 100, and a guard cannot be negative")
	case !g.on && (g.strict || len(gate.Rises) > 0):
		return gate, errors.New("guards and --fail-inconclusive do nothing without --gate")
	}
	return gate, nil
}

// deliver writes the review, and returns the error that stands for its verdict.
func (g *gateFlags) deliver(w io.Writer, review reports.Review) (err error) {
	if g.format.value == "junit" {
		err = review.WriteJUnit(w, g.strict)
	} else {
		err = output(w, g.format.value, review, func() document.Document { return review.Document(g.on) })
	}
	verdict := fmt.Errorf("the gate's verdict is %s", review.Verdict)
	switch {
	case err != nil:
		return err
	case g.on && review.Verdict == reports.Invalid:
		return incomplete(verdict)
	case g.on && (review.Verdict == reports.Regressed || review.Verdict == reports.Inconclusive && g.strict):
		return exitError{exitRegression, verdict}
	case review.Incomplete():
		return incomplete(errors.New("a run is incomplete, so the comparison covers only its finished trials"))
	}
	return nil
}
