package runner

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/runner/spend"
)

// batchScenarios bounds how many scenarios share a cache, and so its size.
const batchScenarios = 16

// A job is a trial that has yet to be made.
type job struct {
	label   *runs.Label
	variant *Variant
	repeat  int
	batch   *batch
}

func (j job) key() runs.Key {
	return runs.Key{Scenario: j.label.ID, Variant: j.variant.Name, Repeat: j.repeat}
}

// A batch is jobs on one screen, which share its decoding and its pictures.
type batch struct {
	waiting []job
	running int
	cache   meter.Cache
}

// A queue hands out jobs in seeded order, screen by screen, with the variants
// interleaved. It keeps a screen open per core: fewer would leave workers
// waiting on shared work, and more would only hold memory.
type queue struct {
	plan    Plan
	earlier map[runs.Key]runs.Outcome
	record  func(runs.Trial) error
	// begin, if set, is told of each trial that should cost money before it is made.
	begin func(runs.Key, float64) error

	// turn guards the rest, and is signalled when a job ends.
	turn    sync.Cond
	random  *rand.Rand
	ahead   [][]*runs.Label
	open    []*batch
	running int
	budget  *budget
	// waiting holds the trials of this round whose answers come later. due is nil
	// in the first round, and then holds those of the round before.
	waiting, due map[runs.Key]bool
	// stopped is why no more jobs are handed out.
	stopped error
}

func (p Plan) newQueue(earlier *runs.Run, record func(runs.Trial) error) *queue {
	q := &queue{
		plan:    p,
		earlier: map[runs.Key]runs.Outcome{},
		record:  record,
		turn:    sync.Cond{L: new(sync.Mutex)},
		random:  rand.New(rand.NewPCG(p.Seed, 0)),
		budget:  p.newBudget(earlier),
	}
	if p.Notify != nil {
		for _, sentence := range p.outlook(earlier) {
			p.Notify(sentence)
		}
	}
	if earlier != nil {
		for i := range earlier.Trials {
			q.earlier[earlier.Trials[i].Key] = earlier.Trials[i].Outcome
		}
	}
	return q
}

// groupByScreen returns the labels of each batch.
func groupByScreen(labels []runs.Label) [][]*runs.Label {
	var groups [][]*runs.Label
	filling := map[runs.Screen]int{}
	for i := range labels {
		label := &labels[i]
		at, ok := filling[label.Screen]
		if !ok || len(groups[at]) == batchScenarios {
			at = len(groups)
			filling[label.Screen] = at
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], label)
	}
	return groups
}

// run makes a round of the queue's trials, and returns why it stopped early, if it did.
func (q *queue) run(ctx context.Context) error {
	q.ahead = groupByScreen(q.plan.Shard.Of(q.plan.Suite.Labels))
	shuffle(q.random, q.ahead)
	q.due = q.waiting
	q.waiting = map[runs.Key]bool{}
	var workers sync.WaitGroup
	for range q.plan.Parallel() {
		workers.Go(func() {
			for jobs := q.take(ctx); len(jobs) > 0; jobs = q.take(ctx) {
				ctx, tab := q.budget.ledger.Open(ctx)
				err := q.plan.makeTrials(ctx, jobs, func(t runs.Trial, err error) { q.finish(ctx, tab, t, err) })
				q.release(ctx, jobs, err)
			}
		})
	}
	workers.Wait()
	return q.stopped
}

// take returns the next job once the budget admits it, and more of its batch up
// to the plan's BatchSize. It returns none if there will be no more.
func (q *queue) take(ctx context.Context) []job {
	q.turn.L.Lock()
	defer q.turn.L.Unlock()
	for q.stopped == nil {
		b := q.leastBusy()
		switch {
		case b == nil:
			return nil
		case ctx.Err() != nil:
			q.stopped = context.Cause(ctx)
		case q.budget.admits(q.running):
			n := 1
			for n < min(q.plan.BatchSize, len(b.waiting)) && q.budget.admits(q.running+n) {
				n++
			}
			jobs := b.waiting[:n]
			if q.stopped = q.announce(jobs); q.stopped != nil {
				return nil
			}
			b.waiting = b.waiting[n:]
			b.running += n
			q.running += n
			return jobs
		case q.running == 0:
			q.stopped = q.budget.exhausted()
		default:
			q.turn.Wait()
		}
	}
	return nil
}

// announce puts jobs on record before they spend, so that not even a kill hides what they cost.
func (q *queue) announce(jobs []job) error {
	for _, j := range jobs {
		if usd := q.budget.expected(j.variant); usd > 0 && q.begin != nil && !j.variant.Later {
			if err := q.begin(j.key(), usd); err != nil {
				return err
			}
		}
	}
	return nil
}

// leastBusy returns the batch to take from, or nil if no job is waiting.
func (q *queue) leastBusy() *batch {
	q.open = slices.DeleteFunc(q.open, func(b *batch) bool { return len(b.waiting) == 0 })
	idle := slices.ContainsFunc(q.open, func(b *batch) bool { return b.running == 0 })
	for !idle && len(q.open) < runtime.GOMAXPROCS(0) && len(q.ahead) > 0 {
		if b := q.nextBatch(); len(b.waiting) > 0 {
			q.open = append(q.open, b)
			idle = true
		}
	}
	if len(q.open) == 0 {
		return nil
	}
	return slices.MinFunc(q.open, func(a, b *batch) int { return a.running - b.running })
}

func (q *queue) nextBatch() *batch {
	b := new(batch)
	for _, label := range q.ahead[0] {
		for v := range q.plan.Variants {
			for repeat := range q.plan.repeats() {
				j := job{label: label, variant: &q.plan.Variants[v], repeat: repeat, batch: b}
				if q.isDue(j.key()) && q.plan.wants(label, j.variant.Name) {
					b.waiting = append(b.waiting, j)
				}
			}
		}
	}
	q.ahead = q.ahead[1:]
	shuffle(q.random, b.waiting)
	return b
}

func (q *queue) isDue(key runs.Key) bool {
	if q.due != nil {
		return q.due[key]
	}
	outcome := q.earlier[key]
	return outcome == "" || outcome == runs.Error
}

// finish records a trial that ended with err, unless it was interrupted or must wait.
func (q *queue) finish(ctx context.Context, tab *spend.Tab, t runs.Trial, err error) {
	q.turn.L.Lock()
	defer q.turn.L.Unlock()
	if err != nil && ctx.Err() != nil {
		q.stopped = cmp.Or(q.stopped, context.Cause(ctx))
		return
	}
	if errors.Is(err, focus.ErrLater) {
		q.waiting[t.Key] = true
		tab.Settle(0) // its earlier calls are counted when it is made again
		return
	}
	variant, _ := q.plan.Variant(t.Variant)
	unrecorded := q.record(t)
	spent := q.budget.settle(tab, &t, err, variant.Model, q.earlier[t.Key] == runs.Error)
	q.stopped = cmp.Or(q.stopped, unrecorded, spent)
}

// release notes that jobs are no longer under way. An error stops the run.
func (q *queue) release(ctx context.Context, jobs []job, err error) {
	q.turn.L.Lock()
	defer q.turn.L.Unlock()
	jobs[0].batch.running -= len(jobs)
	q.running -= len(jobs)
	if err != nil {
		q.stopped = cmp.Or(q.stopped, context.Cause(ctx), err)
	}
	q.turn.Broadcast()
}

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
