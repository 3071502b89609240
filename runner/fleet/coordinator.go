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

// A coordinator is the [runner.Maker] that sends batches to the fleet's workers.
type coordinator struct {
	client client.Client
	suite  runner.Suite
	// workflowQueue is this process's own. If the process dies, nothing is retried for it.
	workflowQueue string
	// request is what every batch's request has in common.
	request batchRequest
	store   runner.ScreenStore
}

// Distribute returns plan with its trials made by the fleet, plan.Workers batches
// at a time. Its variants need no agents. Call stop when the run is over.
func Distribute(c client.Client, plan runner.Plan, options Options) (_ runner.Plan, stop func(), err error) {
	plan.Workers = max(plan.Workers, 1)
	coordinator := newCoordinator(c, plan, options)
	w := worker.New(c, coordinator.workflowQueue, worker.Options{LocalActivityWorkerOnly: true})
	w.RegisterWorkflowWithOptions(runBatch, workflow.RegisterOptions{Name: batchWorkflow})
	if err := w.Start(); err != nil {
		return plan, nil, err
	}
	plan.Maker = coordinator
	plan.Machine = "a fleet"
	plan.MemorySample = 0
	if !isLive(plan.Suite.Labels) {
		plan.BatchSize = replayBatch
	}
	return plan, w.Stop, nil
}

func newCoordinator(c client.Client, plan runner.Plan, options Options) *coordinator {
	header := plan.Header()
	return &coordinator{
		client:        c,
		suite:         plan.Suite,
		workflowQueue: options.Queue + "-run-" + rand.Text(),
		request: batchRequest{
			Protocol:  protocol,
			Build:     header.Build,
			Dataset:   header.Dataset.Digest,
			Variants:  header.Variants,
			Prices:    header.Prices,
			PerMinute: options.PerMinute / float64(plan.Workers),
			Queue:     queueFor(options.Queue, plan.Suite.Labels),
			Heartbeat: options.Heartbeat,
		},
	}
}

// Attach implements [runner.Maker].
func (c *coordinator) Attach(store runner.ScreenStore, labels []runs.Label) error {
	c.store = store
	return c.suite.Attach(store, labels)
}

// Make implements [runner.Maker]. A worker may return only the first trials, and the rest are then sent again.
func (c *coordinator) Make(ctx context.Context, batch runner.Batch, ended func(runs.Trial, error)) error {
	var keys []runs.Key
	for _, t := range batch.Trials {
		keys = append(keys, t.Key())
	}
	for len(keys) > 0 {
		result, sendErr := c.send(ctx, keys)
		if err := c.accept(result, keys, ended); err != nil {
			return err
		}
		if sendErr != nil {
			return sendErr
		}
		if result.Fatal || len(result.Trials) == 0 {
			return errors.New("a worker could not go on")
		}
		keys = keys[len(result.Trials):]
	}
	return nil
}

// accept keeps a result's screenshots and hands on its trials, which must be the first of keys.
func (c *coordinator) accept(result batchResult, keys []runs.Key, ended func(runs.Trial, error)) error {
	for _, data := range result.Screens {
		if err := c.store.KeepScreen(reducedName(data), "", func() ([]byte, error) { return data, nil }); err != nil {
			return err
		}
	}
	for i, t := range result.Trials {
		if i >= len(keys) || t.Key != keys[i] {
			return errors.New("a worker returned a trial that it was not asked for")
		}
		ended(t, errorOf(t, result.Fatal && i == len(result.Trials)-1))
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
func (c *coordinator) send(ctx context.Context, keys []runs.Key) (batchResult, error) {
	id := c.workflowQueue + "-" + rand.Text()
	result, err := c.execute(ctx, id, keys)
	if ctx.Err() != nil {
		return c.abandon(ctx, id), ctx.Err()
	}
	if refused, ok := errors.AsType[*temporal.ApplicationError](err); ok && refused.Type() == refusal {
		return result, errors.New(refused.Message())
	}
	if _, ok := errors.AsType[*temporal.ActivityError](err); ok {
		return result, fmt.Errorf("a batch lost its worker %d times: %w", attempts, err)
	}
	return result, err
}

func (c *coordinator) execute(ctx context.Context, id string, keys []runs.Key) (batchResult, error) {
	request := c.request
	request.Trials = keys
	options := client.StartWorkflowOptions{ID: id, TaskQueue: c.workflowQueue, WorkflowExecutionTimeout: longestBatch}
	started, err := c.client.ExecuteWorkflow(ctx, options, batchWorkflow, request)
	if err != nil {
		return batchResult{}, err
	}
	var result batchResult
	err = started.Get(ctx, &result)
	return result, err
}

// abandon ends a workflow, whose worker would otherwise go on paying for trials,
// and returns those that its last heartbeat held.
func (c *coordinator) abandon(ctx context.Context, id string) batchResult {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	result := c.lastHeartbeat(ctx, id)
	_ = c.client.TerminateWorkflow(ctx, id, "", "the run was interrupted") // it may have ended, or never begun
	return result
}

// lastHeartbeat returns what a workflow's activity last reported, or nothing if that cannot be read.
func (c *coordinator) lastHeartbeat(ctx context.Context, id string) batchResult {
	state, err := c.client.DescribeWorkflow(ctx, id, "")
	if err != nil {
		return batchResult{}
	}
	var result batchResult
	for _, pending := range state.RawResponse.GetPendingActivities() {
		if converter.GetDefaultDataConverter().FromPayloads(pending.GetHeartbeatDetails(), &result) != nil {
			return batchResult{}
		}
	}
	return result
}
