package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/runs"
)

// A night holds the nightly command's flags.
type night struct {
	flagged      experimentFlags
	gate         gateFlags
	history, out string
}

func nightlyCommand() *cobra.Command {
	n := night{gate: gateFlags{on: true}}
	cmd := &cobra.Command{
		Use:   "nightly EXPERIMENT",
		Short: "Run an experiment against its pinned baseline, and gate on the result",
		Long: `Nightly runs an experiment file's variants interleaved with its baseline, in a new
folder of the history. A regression is tried once more with fresh calls, and
stands only if it shows again. The exit codes are those of compare --gate.`,
		Example: "  focusbench nightly docs/examples/nightly.yaml --history runs/history --format markdown",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			n.flagged.file = args[0]
			return n.run(cmd)
		},
	}
	n.flagged.register(cmd)
	n.gate.register(cmd)
	cmd.Flags().Lookup("experiment").Hidden = true
	cmd.Flags().Lookup("reuse").Hidden = true
	cmd.Flags().StringVar(&n.history, "history", filepath.Join("runs", "history"), "the `folder` of earlier nights, which this one joins")
	cmd.Flags().StringVar(&n.out, "out", "", "the `folder` of an interrupted night, to resume it")
	return cmd
}

func (n *night) run(cmd *cobra.Command) error {
	gate, err := n.gate.gate(cmd)
	if err != nil {
		return err
	}
	e, err := n.flagged.experiment(nil)
	switch {
	case err != nil:
		return err
	case e.Baseline == nil:
		return fmt.Errorf("%s pins no baseline; see docs/nightly.md", n.flagged.file)
	case e.Reuse != "":
		return errors.New("a nightly run must see the provider as it is tonight, so it reuses no replies")
	}
	plan, done, err := prepare(cmd, e, "")
	if err != nil {
		return err
	}
	defer done()
	tonight, err := carryOut(cmd, plan, n.out, n.history)
	if err != nil {
		return err
	}
	review, err := gate.Review(reports.Declared(tonight), false)
	if err == nil && slices.ContainsFunc(review.Comparisons, func(c reports.Comparison) bool { return c.Verdict == reports.Regressed }) {
		err = confirm(cmd, plan, tonight, &review)
	}
	if err != nil {
		return err
	}
	review.Notes = append(review.Notes, n.drift(tonight)...)
	return n.gate.deliver(cmd.OutOrStdout(), review)
}

// confirm makes the trials of the regressed comparisons again, once.
func confirm(cmd *cobra.Command, plan runner.Plan, first *runs.Run, review *reports.Review) error {
	plan.Variants = slices.DeleteFunc(slices.Clone(plan.Variants), func(v runner.Variant) bool {
		return !slices.ContainsFunc(review.Comparisons, func(c reports.Comparison) bool {
			return c.Verdict == reports.Regressed && (c.Baseline == v.Name || c.Candidate == v.Name)
		})
	})
	plan.Seed, plan.Spent = plan.Seed+1, first.Paid
	say(cmd.ErrOrStderr(), "That looks like a regression; confirming it with fresh calls")
	second, err := carryOut(cmd, plan, filepath.Join(first.Dir, "confirmation"), "")
	if err != nil {
		return fmt.Errorf("%w\n(that is the confirmation; resume the night with --out %s)", err, first.Dir)
	}
	second.ShareScreens(first)
	again, err := review.Gate.Review(reports.Declared(second), false)
	if err == nil {
		review.Confirm(again)
	}
	return err
}

// drift sets each of tonight's baselines against the first night that ran it
// on the same scenarios. Nothing of ours differs, so a change is the provider's.
func (n *night) drift(tonight *runs.Run) []string {
	var baselines []reports.Arm
	for _, m := range reports.Declared(tonight) {
		if !slices.ContainsFunc(baselines, func(a reports.Arm) bool { return a.Name == m.Baseline.Name }) {
			baselines = append(baselines, m.Baseline)
		}
	}
	var notes []string
	for _, dir := range runs.Find(n.history) {
		header, err := runs.ReadHeader(dir)
		if err != nil || len(baselines) == 0 || header.Dataset.Digest != tonight.Dataset.Digest {
			continue
		}
		earlier, err := runs.Read(dir)
		if err != nil || earlier.Name() == tonight.Name() || earlier.CheckComplete() != nil {
			continue
		}
		tonight.ShareScreens(earlier)
		baselines = slices.DeleteFunc(baselines, func(now reports.Arm) bool {
			sentences := reports.Drift(earlier, now)
			notes = append(notes, sentences...)
			return sentences != nil
		})
	}
	return notes
}
