package fleet

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// replayBatch is how many replayed trials go out together, to share a decoded screen.
const replayBatch = 32

// Options say how a run uses the fleet.
type Options struct {
	// Queue is the task queue that the workers poll.
	Queue string
	// Heartbeat is how long a worker may be silent before its trials go to another.
	Heartbeat time.Duration
	// PerMinute limits calls over the whole fleet, retries included. 0 is no limit.
	PerMinute float64
}

type delegate struct {
	suite  runner.Suite
	client client.Client
	// workflows is this process's own queue. If the process dies, nothing is retried for it.
	workflows string
	order     order
	album     runner.ScreenStore
}

// Delegate returns plan with its trials made by the fleet, plan.Workers batches
// at a time. Its variants need no agents. Call stop when the run is over.
func Delegate(c client.Client, plan runner.Plan, o Options) (_ runner.Plan, stop func(), err error) {
	header := plan.Header()
	d := &delegate{suite: plan.Suite, client: c, workflows: o.Queue + "-run-" + rand.Text(), order: order{
		Protocol: protocol, Build: header.Build, Dataset: header.Dataset.Digest, Variants: header.Variants, Prices: header.Prices,
		PerMinute: o.PerMinute / float64(max(plan.Workers, 1)), Queue: queueFor(o.Queue, plan.Suite.Labels), Heartbeat: o.Heartbeat,
	}}
	w := worker.New(c, d.workflows, worker.Options{LocalActivityWorkerOnly: true})
	w.RegisterWorkflowWithOptions(batch, workflow.RegisterOptions{Name: batchWorkflow})
	if err := w.Start(); err != nil {
		return plan, nil, err
	}
	plan.Workers, plan.MemorySample = max(plan.Workers, 1), 0
	plan.Maker = d
	plan.Machine = "a fleet"
	plan.BatchSize = replayBatch
	if isLive(plan.Suite.Labels) {
		plan.BatchSize = 1
	}
	return plan, w.Stop, nil
}

func (d *delegate) Attach(album runner.ScreenStore, labels []runs.Label) error {
	d.album = album
	return d.suite.Attach(album, labels)
}

func (d *delegate) Make(ctx context.Context, batch runner.Batch, ended func(runs.Trial, error)) error {
	var keys []runs.Key
	for _, t := range batch.Trials {
		keys = append(keys, t.Key())
	}
	for len(keys) > 0 {
		got, err := d.send(ctx, keys)
		for _, data := range got.Screens {
			if err := d.album.KeepScreen(reducedName(data), "", func() ([]byte, error) { return data, nil }); err != nil {
				return err
			}
		}
		for i, t := range got.Trials {
			if i >= len(keys) || t.Key != keys[i] {
				return errors.New("a worker delivered a trial that was not ordered")
			}
			ended(t, errorOf(t, got.Fatal && i == len(got.Trials)-1))
		}
		if err != nil {
			return err
		}
		if got.Fatal || len(got.Trials) == 0 {
			return errors.New("a worker could not go on")
		}
		keys = keys[len(got.Trials):]
	}
	return nil
}

func errorOf(t runs.Trial, fatal bool) error {
	switch {
	case fatal:
		return fmt.Errorf("%w: %s", focus.ErrFatal, t.Error)
	case t.Outcome == runs.Error:
		return errors.New(t.Error)
	}
	return nil
}

// send runs one batch's workflow to its end. Even with an error, it returns the trials that are known to be finished.
func (d *delegate) send(ctx context.Context, keys []runs.Key) (got delivery, err error) {
	o := d.order
	o.Trials = keys
	options := client.StartWorkflowOptions{ID: d.workflows + "-" + rand.Text(), TaskQueue: d.workflows, WorkflowExecutionTimeout: longestBatch}
	started, err := d.client.ExecuteWorkflow(ctx, options, batchWorkflow, o)
	if err == nil {
		err = started.Get(ctx, &got)
	}
	if ctx.Err() != nil {
		return d.abandon(ctx, options.ID), ctx.Err()
	}
	if refused, ok := errors.AsType[*temporal.ApplicationError](err); ok && refused.Type() == refusal {
		return got, errors.New(refused.Message())
	} else if _, ok := errors.AsType[*temporal.ActivityError](err); ok {
		return got, fmt.Errorf("a batch lost its worker %d times: %w", attempts, err)
	}
	return got, err
}

// abandon ends a workflow, whose worker would otherwise go on paying for trials,
// and returns those that its last heartbeat held.
func (d *delegate) abandon(ctx context.Context, id string) (got delivery) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	if state, err := d.client.DescribeWorkflow(ctx, id, ""); err == nil {
		for _, pending := range state.RawResponse.GetPendingActivities() {
			if converter.GetDefaultDataConverter().FromPayloads(pending.GetHeartbeatDetails(), &got) != nil {
				got = delivery{}
			}
		}
	}
	_ = d.client.TerminateWorkflow(ctx, id, "", "the run was interrupted") // it may have ended, or never begun
	return got
}
