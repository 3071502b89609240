// Package fleet spreads a run's trials over workers, through Temporal.
//
// [Distribute] turns a plan into one whose trials are made elsewhere. The usual
// runner still schedules them, keeps the budget and writes the folder. [Work]
// makes trials for any run of the same experiment.
//
// Each batch of trials is a workflow of one activity, so no history grows with
// the run. A request names trials and digests, and nothing else: a worker takes
// its dataset, models and keys from its own machine.
package fleet

import (
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/focusbench/focusbench/runner/runs"
)

// protocol is the version of requests and results.
const protocol = 1

const (
	batchWorkflow = "focusbench.Batch"
	playActivity  = "focusbench.Play"
	// refusal is the type of the error from a worker that has another experiment.
	refusal = "refusal"

	// attempts bounds how often a batch is started, should its workers keep dying.
	attempts = 5
	// longestBatch is a backstop; heartbeats find a dead worker much sooner.
	longestBatch = 24 * time.Hour
)

// A batchRequest asks a worker for trials.
type batchRequest struct {
	Protocol int
	// Build is the run's, so that a worker with another can mark its trials.
	Build string
	// Dataset is the digest of every scenario, screenshot and label.
	Dataset  string
	Variants []runs.Variant
	Prices   string
	Trials   []runs.Key
	// PerMinute is this batch's part of the fleet's rate limit, or 0 for no limit.
	PerMinute float64

	Queue     string
	Heartbeat time.Duration
}

// A batchResult holds the first trials of a request, or all of them. It is also
// the heartbeat, from which another worker carries on.
type batchResult struct {
	Trials []runs.Trial
	// Fatal is set if the last trial's error would be every other trial's too.
	Fatal bool
	// Screens holds live screenshots, reduced, by name.
	Screens map[string][]byte
}

// queueFor keeps live work on a queue that only workers with a desktop poll.
func queueFor(base string, labels []runs.Label) string {
	if isLive(labels) {
		return base + "-live"
	}
	return base
}

func isLive(labels []runs.Label) bool { return labels[0].Task != nil }

// runBatch is the workflow. A miss or a provider's error is a result like any
// other, so only the loss of a worker is ever retried.
func runBatch(ctx workflow.Context, request batchRequest) (batchResult, error) {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		TaskQueue:           request.Queue,
		HeartbeatTimeout:    request.Heartbeat,
		StartToCloseTimeout: longestBatch,
		RetryPolicy: &temporal.RetryPolicy{
			MaximumAttempts:        attempts,
			NonRetryableErrorTypes: []string{refusal},
		},
	})
	var result batchResult
	err := workflow.ExecuteActivity(ctx, playActivity, request).Get(ctx, &result)
	return result, err
}
