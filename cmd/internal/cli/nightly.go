package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/bench/nightly"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/runner/experiment"
)

// A night holds the nightly command's flags.
type night struct {
	flagged experimentFlags
	gate    gateFlags
	options nightly.Options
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
				return n.gate.refuse(cmd.OutOrStdout(), compare.DefaultGate, err)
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
	cmd.Flags().StringVar(&n.options.History, "history", filepath.Join("runs", "history"),
		"the `folder` of earlier nights, which this one joins")
	cmd.Flags().StringVar(&n.options.Out, "out", "", "the `folder` of a night, to resume it or to accept it")
	cmd.Flags().BoolVar(&n.options.Accept, "accept", false, "make this night the level that later nights must keep")
	return cmd
}

func (n *night) run(cmd *cobra.Command, gate compare.Gate) (compare.Review, error) {
	e, err := n.flagged.experiment(nil)
	if err != nil {
		return compare.Review{}, err
	}
	if err := n.options.Check(e); err != nil {
		return compare.Review{}, fmt.Errorf("%s: %w", n.flagged.file, err)
	}
	plan, done, err := prepare(cmd, e, experiment.Options{})
	if err != nil {
		return compare.Review{}, err
	}
	defer done()
	plan.Notify = notifier(cmd)
	n.options.Gate = gate
	n.options.Strict = n.gate.strict
	n.options.Execute = executor(cmd)
	return nightly.Run(cmd.Context(), plan, n.options)
}
