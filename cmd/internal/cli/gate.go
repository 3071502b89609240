package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/document"
)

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
