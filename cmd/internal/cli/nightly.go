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
	accept       bool
}

func nightlyCommand() *cobra.Command {
	n := night{gate: gateFlags{on: true}}
	cmd := &cobra.Command{
		Use:   "nightly EXPERIMENT",
		Short: "Run an experiment against its pinned baseline, and gate on the result",
		Long: `Nightly runs an experiment file's variants interleaved with its baseline, in a new
folder of the history. It gates each candidate against the baseline, and the
baseline against its accepted level: the first night that did not fail, or the
last one given --accept. A regression is tried once more with fresh calls, and
stands only if it shows again. The exit codes are those of compare --gate.`,
		Example: "  focusbench nightly docs/examples/nightly.yaml --history runs/history --format markdown",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			n.flagged.file = args[0]
			gate, err := n.gate.gate(cmd)
			if err != nil {
				return err
			}
			review, err := n.run(cmd, gate)
			if err != nil {
				return n.gate.refuse(cmd.OutOrStdout(), gate, err)
			}
			return n.gate.deliver(cmd.OutOrStdout(), review)
		},
	}
	n.flagged.register(cmd)
	n.gate.register(cmd)
	cmd.Flags().Lookup("experiment").Hidden = true
	cmd.Flags().Lookup("reuse").Hidden = true
	cmd.Flags().StringVar(&n.history, "history", filepath.Join("runs", "history"), "the `folder` of earlier nights, which this one joins")
	cmd.Flags().StringVar(&n.out, "out", "", "the `folder` of a night, to resume it or to accept it")
	cmd.Flags().BoolVar(&n.accept, "accept", false, "make this night the level that later nights must keep")
	return cmd
}

func (n *night) run(cmd *cobra.Command, gate reports.Gate) (none reports.Review, err error) {
	e, err := n.flagged.experiment(nil)
	switch {
	case err != nil:
		return none, err
	case e.Baseline == nil:
		return none, fmt.Errorf("%s pins no baseline; see docs/nightly.md", n.flagged.file)
	case e.Reuse != "":
		return none, errors.New("a nightly run must see the provider as it is tonight, so it reuses no replies")
	case n.accept && n.out != "" && !isInside(n.out, n.history):
		return none, fmt.Errorf("%s is not in the history %s, so later nights would not see it accepted; give its --history", n.out, n.history)
	}
	plan, done, err := prepare(cmd, e, "")
	if err != nil {
		return none, err
	}
	defer done()
	tonight, err := carryOut(cmd, plan, n.out, n.history)
	if err != nil {
		return none, err
	}
	judged, err := gate.Night(tonight, n.history, n.accept)
	if err != nil {
		return none, err
	}
	if err := confirm(cmd, plan, tonight, judged); err != nil {
		return none, err
	}
	n.shareScreens(tonight)
	if err := judged.Close(n.gate.strict); err != nil {
		return none, incomplete(err)
	}
	return judged.Review, nil
}

// isInside reports whether dir is directly inside the folder parent.
func isInside(dir, parent string) bool {
	dir, dirErr := filepath.Abs(dir)
	parent, parentErr := filepath.Abs(parent)
	return dirErr == nil && parentErr == nil && filepath.Dir(dir) == parent
}

// confirm makes the trials of any regression again, once.
func confirm(cmd *cobra.Command, plan runner.Plan, first *runs.Run, judged *reports.Night) error {
	suspects := judged.Suspects()
	if len(suspects) == 0 {
		return nil
	}
	plan.Variants = slices.DeleteFunc(slices.Clone(plan.Variants), func(v runner.Variant) bool { return !slices.Contains(suspects, v.Name) })
	plan.Seed++
	plan.Spent = first.Spent()
	say(cmd.ErrOrStderr(), "That looks like a regression; confirming it with fresh calls")
	second, err := carryOut(cmd, plan, filepath.Join(first.Dir, "confirmation"), "")
	if err != nil {
		return fmt.Errorf("%w\n(that is the confirmation; resume the night with --out %s)", err, first.Dir)
	}
	second.ShareScreens(first)
	return judged.Confirm(second)
}

// shareScreens lets tonight share its screenshots with the first complete night on the same scenarios.
func (n *night) shareScreens(tonight *runs.Run) {
	for _, dir := range runs.Find(n.history) {
		header, err := runs.ReadHeader(dir)
		if err != nil || header.Dataset.Digest != tonight.Dataset.Digest {
			continue
		}
		earlier, err := runs.Read(dir)
		if err == nil && earlier.Name() != tonight.Name() && earlier.CheckComplete() == nil {
			tonight.ShareScreens(earlier)
			return
		}
	}
}
