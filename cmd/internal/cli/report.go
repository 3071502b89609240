package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/html"
	"github.com/focusbench/focusbench/reports/published"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/reports/sources"
	"github.com/focusbench/focusbench/scenarios"
)

const leaderboard = "screenspot-pro"

var errOutNeedsHTML = errors.New("--out is for --format html; the other formats go to standard output")

// A reporter holds the report command's flags.
type reporter struct {
	format *choice
	out    string
	by     []string
	margin float64
	open   sources.Options
}

func reportCommand() *cobra.Command {
	r := reporter{format: newChoice("text", "markdown", "json", "csv", "html", leaderboard)}
	cmd := &cobra.Command{
		Use:   "report RUN...",
		Short: "Show a run's figures, or several runs over time",
		Long: `Report works from run folders alone, and calls no model. Given several runs, or
a folder of them, it shows them over time. A RUN may also be another
harness's results file.`,
		Example: `  focusbench report runs/mine --by tag
  focusbench report runs/mine --format html
  focusbench report history --format html --out site`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error { return r.report(cmd.OutOrStdout(), paths) },
	}
	registerSources(cmd, &r.open)
	r.format.register(cmd)
	cmd.Flags().StringVar(&r.out, "out", "",
		"the `folder` of an HTML report (default: report, in the run's folder if there is one)")
	cmd.Flags().StringSliceVar(&r.by, "by", nil,
		"add breakdowns by these `dimensions`: application, resolution, target-size, tag")
	registerMargin(cmd, &r.margin)
	complete(cmd, "by", scenarios.Dimensions)
	return cmd
}

func (r reporter) report(stdout io.Writer, paths []string) error {
	if r.out != "" && r.format.value != "html" {
		return errOutNeedsHTML
	}
	if !(r.margin >= 0 && r.margin <= 100) {
		return errors.New("--margin runs from 0 to 100")
	}
	if r.format.value == leaderboard {
		return r.export(stdout, paths)
	}
	summarise := compare.Outline
	if r.format.value == "json" {
		summarise = r.summarise
	}
	found, err := r.open.Report(paths, summarise)
	switch {
	case err != nil:
		return err
	case found.Run != nil:
		err = r.one(stdout, found.Run)
	case len(found.History.Runs) > 0:
		err = r.history(stdout, found.History)
	}
	if err == nil && found.Gaps != nil {
		return incomplete(found.Gaps)
	}
	return err
}

func (r reporter) summarise(run *reports.Results) compare.Summary {
	return compare.Gate{Margin: r.margin / 100}.Summarise(run)
}

func (r reporter) history(stdout io.Writer, history compare.History) error {
	if len(r.by) > 0 {
		return errors.New("--by is for one run")
	}
	if r.format.value == "html" {
		dir := cmp.Or(r.out, "report")
		return announce(stdout, dir, html.WriteHistory(dir, history))
	}
	return render.WriteHistory(stdout, render.Format(r.format.value), history)
}

func (r reporter) one(stdout io.Writer, run *reports.Results) error {
	s := r.summarise(run)
	for _, dimension := range r.by {
		if !slices.Contains(s.AllDimensions(), dimension) {
			return fmt.Errorf("the run has no breakdown by %q; it has %v", dimension, s.AllDimensions())
		}
	}
	if r.format.value == "html" {
		dir := cmp.Or(r.out, filepath.Join(run.Dir, "report"))
		if run.Imported {
			dir = cmp.Or(r.out, "report")
		}
		return announce(stdout, dir, html.WriteRun(dir, run, s))
	}
	if len(r.by) == 0 {
		r.by = s.OwnDimensions()
	}
	return render.WriteSummary(stdout, render.Format(r.format.value), s, r.by...)
}

// export writes the one variant that paths names in ScreenSpot-Pro's result format.
func (r reporter) export(stdout io.Writer, paths []string) error {
	side, err := r.open.Side(paths[0])
	if err != nil {
		return err
	}
	if len(paths) > 1 || len(side.Arms()) > 1 {
		return fmt.Errorf("the format holds one variant; name it as RUN:VARIANT, from %s", side.Names())
	}
	results, err := published.Export(side.Arms()[0])
	if err != nil {
		return err
	}
	return render.WriteJSON(stdout, results)
}

// announce prints the page of the HTML report in dir, unless writing it failed with err.
func announce(stdout io.Writer, dir string, err error) error {
	if err == nil {
		say(stdout, "%s", filepath.Join(dir, html.Index))
	}
	return err
}
