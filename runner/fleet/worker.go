package fleet

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/runner/spend"
)

// Temporal refuses a payload over 2 MB. A result is sent once it passes
// fullResult, and no trial adds more than largestTrial to it.
const (
	fullResult   = 512 << 10
	largestTrial = 512 << 10
)

const heartbeatInterval = time.Second

// A trialWorker makes the trials that coordinators ask for.
type trialWorker struct {
	plan    runner.Plan
	header  runs.Header
	labels  map[string]*runs.Label
	screens *screenBuffer
	// ledger only prices lost attempts; the coordinator keeps the limit.
	ledger *spend.Ledger
}

// Work makes plan's trials as runs ask for them, plan.Workers batches at a time, until ctx ends.
func Work(ctx context.Context, c client.Client, plan runner.Plan, queue string) error {
	trials, err := newTrialWorker(plan)
	if err != nil {
		return err
	}
	failed := make(chan error, 1)
	w := worker.New(c, queueFor(queue, plan.Suite.Labels), worker.Options{
		DisableWorkflowWorker:              true,
		MaxConcurrentActivityExecutionSize: plan.Parallel(),
		MaxHeartbeatThrottleInterval:       heartbeatInterval,
		WorkerStopTimeout:                  time.Millisecond,
		OnFatalError:                       func(err error) { failed <- err },
	})
	w.RegisterActivityWithOptions(trials.play, activity.RegisterOptions{Name: playActivity})
	if err := w.Start(); err != nil {
		return err
	}
	defer w.Stop()
	select {
	case <-ctx.Done():
		return nil
	case err := <-failed:
		return err
	}
}

func newTrialWorker(plan runner.Plan) (*trialWorker, error) {
	w := &trialWorker{
		plan:    plan,
		header:  plan.Header(),
		labels:  map[string]*runs.Label{},
		screens: newScreenBuffer(),
		ledger:  spend.NewLedger(0, 0),
	}
	for i, label := range plan.Suite.Labels {
		w.labels[label.ID] = &plan.Suite.Labels[i]
	}
	return w, plan.Suite.Attach(w.screens, nil)
}

// check returns why this worker's trials would not be the ones asked for.
func (w *trialWorker) check(request batchRequest) error {
	dataset := w.header.Dataset
	switch {
	case request.Protocol != protocol:
		return errors.New("it is another version of focusbench")
	case request.Dataset != dataset.Digest:
		return fmt.Errorf("its dataset differs (%d scenarios of %s)", dataset.Scenarios, dataset.Name)
	case request.Prices != w.header.Prices:
		return fmt.Errorf("it has %s, and the run has %s", w.header.Prices, request.Prices)
	}
	for _, wanted := range request.Variants {
		own, ok := w.plan.Variant(wanted.Name)
		if !ok {
			return fmt.Errorf("it has no variant %s", wanted.Name)
		}
		if !own.Matches(wanted.Setup) {
			differences := strings.Join(wanted.Differences(own.Setup), "; ")
			return fmt.Errorf("its variant %s differs (%s)", wanted.Name, differences)
		}
	}
	for _, key := range request.Trials {
		if _, ok := w.plan.Variant(key.Variant); !ok || w.labels[key.Scenario] == nil {
			return fmt.Errorf("it has no trial of %s on %s", key.Variant, key.Scenario)
		}
	}
	return nil
}

// play is the activity. It carries on from the last heartbeat of any worker that died on this request.
func (w *trialWorker) play(ctx context.Context, request batchRequest) (batchResult, error) {
	var result batchResult
	if err := w.check(request); err != nil {
		const format = "the worker on %s refuses the work: %v; start it with the run's own experiment"
		host, _ := os.Hostname()
		return result, temporal.NewApplicationError(fmt.Sprintf(format, host, err), refusal)
	}
	if activity.HasHeartbeatDetails(ctx) {
		if err := activity.GetHeartbeatDetails(ctx, &result); err != nil {
			return result, err
		}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ctx, _ = w.ledger.Open(ctx)
	var progress atomic.Pointer[batchResult]
	progress.Store(new(result))
	go heartbeat(ctx, &progress)

	var cache meter.Cache
	pace := chat.NewPace(request.PerMinute)
	size := sizeOf(result)
	for len(result.Trials) < len(request.Trials) && size < fullResult && !result.Fatal {
		t, err := w.plan.Suite.Try(ctx, &cache, w.planned(request.Trials[len(result.Trials)], pace))
		screens := w.screens.take(&t)
		if ctx.Err() != nil {
			return result, ctx.Err()
		}
		if request.Build != runs.Build() {
			t.Build = runs.Build()
		}
		clip(&t)
		size += sizeOf(t) + sizeOf(screens)
		maps.Copy(screens, result.Screens) // into the new map, because a heartbeat may be reading the old one
		result = batchResult{Trials: append(result.Trials, t), Fatal: errors.Is(err, focus.ErrFatal), Screens: screens}
		progress.Store(new(result))
	}
	return result, nil
}

// planned returns the trial that key names, with an agent whose requests keep to pace.
func (w *trialWorker) planned(key runs.Key, pace chat.Pace) runner.PlannedTrial {
	variant, _ := w.plan.Variant(key.Variant)
	agent := &variant.Agent
	agent.Locator = paced(agent.Locator, pace)
	agent.Detector = paced(agent.Detector, pace)
	agent.Chooser = paced(agent.Chooser, pace)
	variant.Pursuer.Actor = paced(variant.Pursuer.Actor, pace)
	variant.Pursuer.Focus.Detector = agent.Detector
	variant.Pursuer.Focus.Chooser = agent.Chooser
	return runner.PlannedTrial{Label: w.labels[key.Scenario], Variant: &variant, Repeat: key.Repeat}
}

// paced returns a copy of model that keeps to pace, or model itself if it sends no requests.
func paced[Role any](model Role, pace chat.Pace) Role {
	prompted, ok := any(model).(*chat.Model)
	if !ok {
		return model
	}
	clone := *prompted
	clone.Pace = pace
	return any(&clone).(Role)
}

func heartbeat(ctx context.Context, progress *atomic.Pointer[batchResult]) {
	for tick := time.Tick(heartbeatInterval); ; {
		select {
		case <-tick:
			activity.RecordHeartbeat(ctx, progress.Load())
		case <-ctx.Done():
			return
		}
	}
}

func sizeOf(v any) int {
	data, _ := json.Marshal(v) // trials hold only strings and finite numbers
	return len(data)
}

// clip shortens the texts of a trial that is too large to send. They have been judged already.
func clip(t *runs.Trial) {
	if sizeOf(t) <= largestTrial {
		return
	}
	for call := range t.Calls() {
		prompt := shorten(call.Prompt)
		text := shorten(call.Text)
		if call.Request != "" && (prompt != call.Prompt || text != call.Text) {
			call.Request = ""
			call.Clipped = true
		}
		call.Prompt = prompt
		call.Text = text
	}
}

// shorten leaves out the middle of a long text.
func shorten(text string) string {
	const kept = 2000 // characters at each end
	runes := []rune(text)
	if len(runes) <= 2*kept {
		return text
	}
	return string(runes[:kept]) + "\n[…]\n" + string(runes[len(runes)-kept:])
}
