// Command focusbench-fleet spreads a run over many machines, through Temporal.
// It is a command of its own so that focusbench stays light.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/cmd/internal/cli"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/fleet"
)

func main() {
	root := &cobra.Command{
		Use:   "focusbench-fleet",
		Short: "Spread a focusbench run over many machines, through Temporal",
		Long: `Spread a focusbench run over many machines, through Temporal.
TLS and an API key come from Temporal's own configuration: TEMPORAL_API_KEY,
TEMPORAL_TLS and the like, or a profile in temporal.toml.`,
		Example: `  focusbench-fleet worker --experiment big.yaml     # on each machine
  focusbench-fleet run --experiment big.yaml        # once`,
	}
	var s server
	flags := root.PersistentFlags()
	flags.StringVar(&s.address, "temporal", "",
		"the Temporal server's `address` (default: TEMPORAL_ADDRESS, the profile's, or localhost:7233)")
	flags.StringVar(&s.namespace, "namespace", "",
		"the Temporal `namespace` (default: TEMPORAL_NAMESPACE, the profile's, or \"default\")")
	flags.StringVar(&s.options.Queue, "queue", "focusbench", "the task `queue`; give each experiment its own")

	run := cli.RemoteRunCommand(s.distribute)
	run.Short = "Have the fleet make an experiment's trials, and keep them in a run folder"
	run.Long = run.Short + `.
It needs no model's key and no desktop. --workers is the number of batches under way in the
whole fleet, and --rpm holds across it.`
	run.Example = "  focusbench-fleet run --experiment big.yaml --workers 16 --out runs/big"
	run.Flags().DurationVar(&s.options.Heartbeat, "heartbeat", 30*time.Second,
		"give a worker's trials to another after this `silence`")

	work := cli.WorkerCommand(s.work)
	work.Short = "Make trials for any run of the same experiment, until interrupted"
	work.Example = "  focusbench-fleet worker --experiment big.yaml --temporal temporal.example.com:7233"

	root.AddCommand(run, work)
	os.Exit(cli.Execute(root, os.Args[1:], os.Stdout, os.Stderr))
}

// A server is the Temporal server and queue that a run and its workers share.
type server struct {
	// address and namespace are empty unless their flags are given.
	address, namespace string
	options            fleet.Options
}

func (s *server) distribute(ctx context.Context, plan runner.Plan, perMinute float64) (runner.Plan, func(), error) {
	if s.options.Heartbeat < 3*time.Second {
		return plan, nil, errors.New("--heartbeat must be 3s or more")
	}
	c, err := s.dial(ctx)
	if err != nil {
		return plan, nil, err
	}
	s.options.PerMinute = perMinute
	plan, stop, err := fleet.Distribute(c, plan, s.options)
	if err != nil {
		c.Close()
		return plan, nil, err
	}
	fmt.Fprintf(os.Stderr, "The trials wait on the queue %s until a worker takes them\n", s.options.Queue)
	done := func() {
		stop()
		c.Close()
	}
	return plan, done, nil
}

func (s *server) work(ctx context.Context, plan runner.Plan) error {
	c, err := s.dial(ctx)
	if err != nil {
		return err
	}
	defer c.Close()
	fmt.Fprintf(os.Stderr, "Working for the queue %s\n", s.options.Queue)
	return fleet.Work(ctx, c, plan, s.options.Queue)
}
