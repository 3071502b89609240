package runner

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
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
	plan Plan
	skip map[runs.Key]bool

	mu     sync.Mutex
	random *rand.Rand
	ahead  [][]*runs.Label
	open   []*batch
}

func (p Plan) newQueue(skip map[runs.Key]bool) *queue {
	q := &queue{plan: p, skip: skip, random: rand.New(rand.NewPCG(p.Seed, 0))}
	filling := map[runs.Screen]int{}
	for i := range p.Suite.Labels {
		label := &p.Suite.Labels[i]
		at, ok := filling[label.Screen]
		if !ok || len(q.ahead[at]) == batchScenarios {
			at = len(q.ahead)
			filling[label.Screen], q.ahead = at, append(q.ahead, nil)
		}
		q.ahead[at] = append(q.ahead[at], label)
	}
	shuffle(q.random, q.ahead)
	return q
}

// take returns a job from the least busy open batch, or false when none is left.
func (q *queue) take() (job, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.open = slices.DeleteFunc(q.open, func(b *batch) bool { return len(b.waiting) == 0 })
	idle := slices.ContainsFunc(q.open, func(b *batch) bool { return b.running == 0 })
	for !idle && len(q.open) < runtime.GOMAXPROCS(0) && len(q.ahead) > 0 {
		if b := q.nextBatch(); len(b.waiting) > 0 {
			q.open, idle = append(q.open, b), true
		}
	}
	if len(q.open) == 0 {
		return job{}, false
	}
	b := slices.MinFunc(q.open, func(a, b *batch) int { return a.running - b.running })
	j := b.waiting[0]
	b.waiting = b.waiting[1:]
	b.running++
	return j, true
}

func (q *queue) nextBatch() *batch {
	b := new(batch)
	for _, label := range q.ahead[0] {
		for v := range q.plan.Variants {
			for repeat := range q.plan.repeats() {
				if j := (job{label, &q.plan.Variants[v], repeat, b}); !q.skip[j.key()] {
					b.waiting = append(b.waiting, j)
				}
			}
		}
	}
	q.ahead = q.ahead[1:]
	shuffle(q.random, b.waiting)
	return b
}

// finish records the trial that j became.
func (q *queue) finish(j job, t runs.Trial, record func(runs.Trial) error) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	j.batch.running--
	return record(t)
}

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
