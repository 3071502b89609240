package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner/runs"
)

func reportCommand() *cobra.Command {
	format := newChoice("text", "markdown", "json")
	cmd := &cobra.Command{
		Use:     "report RUN",
		Short:   "Print a run's figures",
		Example: "  focusbench report runs/mine --format json",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			run, err := runs.Read(args[0])
			if errors.Is(err, runs.ErrDamaged) {
				return incomplete(err)
			} else if err != nil {
				return err
			}
			summary := reports.Summarise(run)
			switch stdout := cmd.OutOrStdout(); format.value {
			case "json":
				err = writeJSON(stdout, summary)
			case "markdown":
				err = summary.Document().WriteMarkdown(stdout)
			default:
				err = summary.Document().WriteText(stdout)
			}
			if err == nil && summary.Missing > 0 {
				return incomplete(fmt.Errorf("the run is incomplete: it lacks %d of its %d trials; repeat its command to resume it", summary.Missing, run.Planned()))
			}
			return err
		},
	}
	format.register(cmd, "format", "the output's format")
	return cmd
}

func writeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}
