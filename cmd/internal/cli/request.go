package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/scenarios"
)

func requestCommand() *cobra.Command {
	var (
		flagged      experimentFlags
		id           string
		withPictures bool
	)
	cmd := &cobra.Command{
		Use:   "request [DATASET]",
		Short: "Print the exact requests for one scenario, without sending them",
		Long: `Request takes the flags of run, and prints as JSON what each variant would send
for one scenario: the address, headers and body that the provider's SDK makes.
Secrets are blanked, and no key is needed. A crop is of the labelled window.`,
		Example: "  focusbench request --model anthropic:claude-sonnet-5-5 --recipe computer-use --modes full",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flagged.experiment(args)
			if err != nil {
				return err
			}
			d, err := e.OpenDataset()
			if err != nil {
				return err
			}
			i := slices.IndexFunc(d.Scenarios, func(s scenarios.Scenario) bool { return id == "" || s.ID == id })
			if i < 0 {
				return fmt.Errorf("%s has no scenario %q", d.Name, id)
			}
			requests, err := e.Requests(cmd.Context(), d, d.Scenarios[i], withPictures)
			if err != nil {
				return err
			}
			return render.WriteJSON(cmd.OutOrStdout(), requests)
		},
	}
	flagged.register(cmd)
	cmd.Flags().StringVar(&id, "scenario", "", "the scenario's `id` (default: the first)")
	cmd.Flags().BoolVar(&withPictures, "pictures", false, "print each picture's base64, in place of its size and digest")
	return cmd
}
