package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/runner/serve"
	"github.com/focusbench/focusbench/runner/serve/loopback"
)

// tokenVariable fixes the secret part of the server's address. A flag would show it to other users.
const tokenVariable = "FOCUSBENCH_SERVE_TOKEN"

// serveFlags are the serve command's flags.
type serveFlags struct {
	agent agentFlags
	port  uint16
}

func serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Tell your own programs where to click, over HTTP",
		Long: `Serve prints an address on loopback, and answers each POST of a command and a
screenshot with the point, the crop and the cost. It clicks nothing. The address holds
a secret, which is new at each start unless ` + tokenVariable + ` gives it.
See docs/serve.md.`,
		Example: `  focusbench serve
  focusbench serve --experiment tuned.yaml --port 8700 --max-cost 5`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	given := &f.agent.given
	flags.Uint16Var(&f.port, "port", 0, "the `port` on 127.0.0.1 (default: any free one)")
	flags.IntVar(&given.Workers, "workers", 0, "decide `N` requests at once (default: one per core for ocr, else 4)")
	flags.Float64Var(&given.MaxCost, "max-cost", 0, "refuse requests once these `dollars` are spent")
	f.agent.register(cmd)
	return cmd
}

func (f *serveFlags) run(cmd *cobra.Command) error {
	opened, err := f.agent.open(cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer opened.Close()
	server, err := loopback.Listen(f.port, os.Getenv(tokenVariable))
	if errors.Is(err, loopback.ErrWeakToken) {
		return fmt.Errorf("%s: %w", tokenVariable, err)
	}
	if err != nil {
		return err
	}
	plan := opened.Plan
	fmt.Fprintln(cmd.OutOrStdout(), server.URL())
	say(cmd.ErrOrStderr(), "Serving %s with %s. Ctrl-C stops it.", plan.Variants[0].Name, plan.Variants[0].Model)
	handler := serve.New(opened.agent, serve.Options{Workers: plan.Parallel(), MaxCost: plan.MaxCost})
	if err := server.Serve(cmd.Context(), handler); err != nil {
		return incomplete(err)
	}
	return nil
}
