package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/html"
	"github.com/focusbench/focusbench/reports/published"
	"github.com/focusbench/focusbench/runner/runs"
)

const leaderboard = "screenspot-pro"

// A reporter holds the report command's flags.
type reporter struct {
	format *choice
	out    string
	by     []string
	opener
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
	r.register(cmd)
	r.format.register(cmd, "format", "the output's format")
	cmd.Flags().StringVar(&r.out, "out", "", "the `folder` of an HTML report (default: report, in the run's folder if there is one)")
	cmd.Flags().StringSliceVar(&r.by, "by", nil, "add breakdowns by these `dimensions`: application, resolution, target-size, tag")
	complete(cmd, "by", reports.Dimensions)
	return cmd
}

func (r reporter) report(stdout io.Writer, paths []string) error {
	if r.out != "" && r.format.value != "html" {
		return errors.New("--out is for --format html; the other formats go to standard output")
	}
	if r.format.value == leaderboard {
		return r.export(stdout, paths)
	}
	var last *runs.Run
	var summaries []reports.Summary
	var unread []source
	var gaps error
	for s := range r.sources(paths) {
		if s.err != nil && !isInvalid(s.err) {
			return s.err
		}
		if s.err != nil {
			unread = append(unread, s)
			gaps = errors.Join(gaps, s.err)
			continue
		}
		last = s.run
		summaries = append(summaries, reports.Summarise(s.run))
		gaps = errors.Join(gaps, s.run.CheckComplete())
	}
	var err error
	switch {
	case len(summaries) == 0:
	case len(summaries) == 1 && len(unread) == 0:
		err = r.one(stdout, last, summaries[0])
	default:
		err = r.history(stdout, summaries, unread)
	}
	if err != nil || gaps == nil || onlyAbandoned(paths, summaries, unread) {
		return err
	}
	return incomplete(gaps)
}

// onlyAbandoned reports whether paths are histories whose only flaw is that some nights were abandoned.
// Missing shards count as that only once a later night is complete, since they may just not have been fetched.
func onlyAbandoned(paths []string, summaries []reports.Summary, unread []source) bool {
	if slices.ContainsFunc(paths, func(path string) bool { return runs.Find(path)[0] == path }) {
		return false
	}
	completeAfter := func(t time.Time) bool {
		return slices.ContainsFunc(summaries, func(s reports.Summary) bool { return s.Missing == 0 && s.Started.After(t) })
	}
	return completeAfter(time.Time{}) && !slices.ContainsFunc(unread, func(s source) bool {
		return !errors.Is(s.err, runs.ErrGaps) || !completeAfter(s.started)
	})
}

func (r reporter) history(stdout io.Writer, summaries []reports.Summary, unread []source) error {
	if len(r.by) > 0 {
		return errors.New("--by is for one run")
	}
	history := reports.HistoryOf(summaries)
	for _, s := range unread {
		history.Notes = append(history.Notes, "Left out: "+s.err.Error())
	}
	if r.format.value == "html" {
		dir := cmp.Or(r.out, "report")
		return announce(stdout, dir, html.WriteHistory(dir, history))
	}
	return output(stdout, r.format.value, history, history.Document)
}

func (r reporter) one(stdout io.Writer, run *runs.Run, s reports.Summary) error {
	for _, dimension := range r.by {
		if !slices.Contains(s.AllDimensions(), dimension) {
			return fmt.Errorf("the run has no breakdown by %q; it has %v", dimension, s.AllDimensions())
		}
	}
	if r.format.value == "html" {
		dir := cmp.Or(r.out, filepath.Join(run.Dir, "report"))
		if isFile(run.Dir) {
			dir = cmp.Or(r.out, "report")
		}
		return announce(stdout, dir, html.WriteRun(dir, run, s))
	}
	if len(r.by) == 0 {
		r.by = s.OwnDimensions()
	}
	return output(stdout, r.format.value, s, func() document.Document { return s.Document(r.by...) })
}

// export writes the one variant that paths names in ScreenSpot-Pro's result format.
func (r reporter) export(stdout io.Writer, paths []string) error {
	s, err := r.side(paths[0])
	if err != nil {
		return err
	}
	if len(paths) > 1 || len(s.arms) > 1 {
		return fmt.Errorf("the format holds one variant; name it as RUN:VARIANT, from %s", s.variants())
	}
	results, err := published.Export(s.arms[0])
	if err != nil {
		return err
	}
	return writeJSON(stdout, results)
}

// announce prints the page of the HTML report in dir, unless writing it failed with err.
func announce(stdout io.Writer, dir string, err error) error {
	if err == nil {
		say(stdout, "%s", filepath.Join(dir, html.Index))
	}
	return err
}
