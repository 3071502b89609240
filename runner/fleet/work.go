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

// Temporal refuses a payload over 2 MB. A delivery is sent once it passes
// fullDelivery, and no trial adds more than largestTrial to it.
const (
	fullDelivery = 512 << 10
	largestTrial = 512 << 10
)

// beat is the time between heartbeats.
const beat = time.Second

type station struct {
	plan   runner.Plan
	header runs.Header
	labels map[string]runs.Label
	album  *album
	// ledger only values lost attempts; the run keeps the limit.
	ledger *spend.Ledger
}

// Work makes plan's trials as runs order them, plan.Workers batches at a time, until ctx ends.
func Work(ctx context.Context, c client.Client, plan runner.Plan, queue string) error {
	s := &station{plan: plan, header: plan.Header(), labels: map[string]runs.Label{}, album: newAlbum(), ledger: spend.NewLedger(0, 0)}
	for _, l := range plan.Suite.Labels {
		s.labels[l.ID] = l
	}
	if err := plan.Suite.Player.Attach(s.album, nil); err != nil {
		return err
	}
	failed := make(chan error, 1)
	w := worker.New(c, queueFor(queue, plan.Suite.Labels), worker.Options{
		DisableWorkflowWorker:              true,
		MaxConcurrentActivityExecutionSize: plan.Parallel(),
		MaxHeartbeatThrottleInterval:       beat,
		WorkerStopTimeout:                  time.Millisecond,
		OnFatalError:                       func(err error) { failed <- err },
	})
	w.RegisterActivityWithOptions(s.play, activity.RegisterOptions{Name: playActivity})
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

// check returns why this worker's trials would not be the ones ordered.
func (s *station) check(o order) error {
	if o.Protocol != protocol {
		return errors.New("it is another version of focusbench")
	}
	if o.Dataset != s.header.Dataset.Digest {
		return fmt.Errorf("its dataset differs (%d scenarios of %s)", s.header.Dataset.Scenarios, s.header.Dataset.Name)
	}
	if o.Prices != s.header.Prices {
		return fmt.Errorf("it has %s, and the run has %s", s.header.Prices, o.Prices)
	}
	for _, wanted := range o.Variants {
		if own, ok := s.plan.Variant(wanted.Name); !ok {
			return fmt.Errorf("it has no variant %s", wanted.Name)
		} else if !own.Matches(wanted.Setup) {
			return fmt.Errorf("its variant %s differs (%s)", wanted.Name, strings.Join(wanted.Differences(own.Setup), "; "))
		}
	}
	return nil
}

// play is the activity. It carries on from the last heartbeat of any worker that died on this order.
func (s *station) play(ctx context.Context, o order) (d delivery, err error) {
	if err := s.check(o); err != nil {
		host, _ := os.Hostname()
		return d, temporal.NewApplicationError(fmt.Sprintf("the worker on %s refuses the work: %v; start it with the run's own experiment", host, err), refusal)
	}
	if activity.HasHeartbeatDetails(ctx) {
		if err := activity.GetHeartbeatDetails(ctx, &d); err != nil {
			return d, err
		}
	}
	ctx, cancel := context.WithCancel(chat.WithPace(ctx, o.PerMinute))
	defer cancel()
	ctx, _ = s.ledger.Open(ctx)
	var progress atomic.Pointer[delivery]
	progress.Store(new(d))
	go heartbeat(ctx, &progress)

	var shared meter.Cache
	for size := sizeOf(d); len(d.Trials) < len(o.Trials) && size < fullDelivery && !d.Fatal; {
		key := o.Trials[len(d.Trials)]
		variant, _ := s.plan.Variant(key.Variant)
		t, err := s.plan.Suite.Try(ctx, &shared, runner.PlannedTrial{Label: new(s.labels[key.Scenario]), Variant: &variant, Repeat: key.Repeat})
		screens := s.album.take(&t)
		if ctx.Err() != nil {
			return d, ctx.Err()
		}
		if o.Build != runs.Build() {
			t.Build = runs.Build()
		}
		clip(&t)
		size += sizeOf(t) + sizeOf(screens)
		maps.Copy(screens, d.Screens)
		d = delivery{append(d.Trials, t), errors.Is(err, focus.ErrFatal), screens}
		progress.Store(new(d))
	}
	return d, nil
}

func heartbeat(ctx context.Context, progress *atomic.Pointer[delivery]) {
	for tick := time.Tick(beat); ; {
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

// clip shortens the texts of a trial that is too large to deliver. They have been judged already.
func clip(t *runs.Trial) {
	const kept = 2000 // characters at each end
	if sizeOf(t) <= largestTrial {
		return
	}
	for call := range t.Calls() {
		for _, text := range []*string{&call.Prompt, &call.Text} {
			if r := []rune(*text); len(r) > 2*kept {
				*text, call.Request = string(r[:kept])+"\n[…]\n"+string(r[len(r)-kept:]), "clipped" // never reused
			}
		}
	}
}
