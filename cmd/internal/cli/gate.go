package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/html"
	"github.com/focusbench/focusbench/reports/render"
)

// gateFlags say how a review is judged and shown.
type gateFlags struct {
	on, strict            bool
	margin, cost, latency float64
	minAccuracy           float64
	format                *choice
	// out is the folder for the format html.
	out string
}

func (g *gateFlags) register(cmd *cobra.Command, moreFormats ...string) {
	flags := cmd.Flags()
	registerMargin(cmd, &g.margin)
	flags.Float64Var(&g.minAccuracy, "min-accuracy", 0, "also fail a candidate whose accuracy is below this `percent`")
	flags.Float64Var(&g.cost, "guard-cost", 0, "also gate on a rise in dollars of this `percent`")
	flags.Float64Var(&g.latency, "guard-latency", 0, "also gate on a rise in latency of this `percent`")
	flags.BoolVar(&g.strict, "fail-inconclusive", false, "exit with 1 when the verdict is inconclusive")
	g.format = newChoice(append([]string{"text", "markdown", "json", "csv", "junit"}, moreFormats...)...)
	g.format.register(cmd)
}

func registerMargin(cmd *cobra.Command, points *float64) {
	cmd.Flags().Float64Var(points, "margin", 100*compare.DefaultGate.Margin,
		"the drop in accuracy that matters, in percentage `points`")
}

func (g *gateFlags) gate(cmd *cobra.Command) (compare.Gate, error) {
	gate := compare.Gate{Margin: g.margin / 100, MinAccuracy: g.minAccuracy / 100, Rises: map[reports.Measure]float64{}}
	for measure, percent := range map[reports.Measure]float64{reports.Cost: g.cost, reports.Time: g.latency} {
		if cmd.Flags().Changed("guard-" + string(measure)) {
			gate.Rises[measure] = percent / 100
		}
	}
	switch {
	case !(g.margin >= 0 && g.margin <= 100 && g.cost >= 0 && g.latency >= 0):
		return gate, errors.New("--margin runs from 0 to 100, and a guard cannot be negative")
	case !(g.minAccuracy == 0 || g.minAccuracy >= 1 && g.minAccuracy <= 100):
		return gate, errors.New("--min-accuracy is a percentage from 1 to 100: write 80 for 80%")
	case g.out != "" && g.format.value != "html":
		return gate, errOutNeedsHTML
	case !g.on && (g.strict || len(gate.Rises) > 0 || g.minAccuracy > 0):
		return gate, errors.New("guards, --min-accuracy and --fail-inconclusive do nothing without --gate")
	}
	return gate, nil
}

func (g *gateFlags) write(w io.Writer, review compare.Review) error {
	if g.format.value == "html" {
		dir := cmp.Or(g.out, "comparison")
		return announce(w, dir, html.WriteReview(dir, review, g.on))
	}
	return render.WriteReview(w, render.Format(g.format.value), review, render.Gating{On: g.on, Strict: g.strict})
}

// deliver writes the review, and returns the error that stands for its verdict.
func (g *gateFlags) deliver(w io.Writer, review compare.Review) error {
	if err := g.write(w, review); err != nil {
		return err
	}
	verdict := fmt.Errorf("the gate's verdict is %s", review.Verdict)
	switch {
	case g.on && review.Verdict == compare.Invalid:
		return incomplete(verdict)
	case g.on && review.Verdict.Fails(g.strict):
		return exitError{exitRegression, verdict}
	case review.Incomplete():
		return incomplete(errors.New("a run is incomplete, so the comparison covers only its finished trials"))
	}
	return nil
}

// refuse returns err, which kept a review from being made. First it writes that as
// an invalid gate, and as JUnit whatever the cause, since CI takes no tests for a pass.
func (g *gateFlags) refuse(w io.Writer, gate compare.Gate, err error) error {
	if g.format.value == "junit" || g.on && exitCodeOf(err) == exitIncomplete {
		return errors.Join(err, g.write(w, gate.Refusal(err)))
	}
	return err
}
