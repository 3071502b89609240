package child

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/focusbench/focusbench/runner/models/chat"
)

const (
	// startAttempts is how many processes may die before the agent's first reply until it counts as broken.
	startAttempts = 3
	// headStart is the longest that a call waits to see whether the agent's first process starts.
	headStart = 2 * time.Second
)

// A pool lends an agent's processes to one call at a time, and starts no more of an agent that seems broken.
type pool struct {
	start func() (*process, error)
	// spread is how many processes are started before one is given a second episode.
	spread int

	mu   sync.Mutex
	idle []*process
	busy map[*process]bool
	// episodes holds the process of each episode.
	episodes map[string]*process
	// reads says that a process has read its input, and answered that one has replied.
	reads, answered bool
	// deaths counts the processes that ended with no reply, and lastDeath is the latest one's message.
	deaths    int
	lastDeath string
	// changed is closed and replaced whenever a call that waits should look again.
	changed chan struct{}
}

func newPool(start func() (*process, error)) *pool {
	return &pool{start: start, busy: map[*process]bool{}, episodes: map[string]*process{}, changed: make(chan struct{})}
}

// take returns the process of an episode, which may be "", or else an idle or a new one. Give it back with put, drop or dropDead.
func (l *pool) take(ctx context.Context, episode string) (*process, error) {
	waited := time.After(headStart)
	patient := true
	for {
		l.mu.Lock()
		if !l.inDoubt(patient) && !l.busy[l.episodes[episode]] {
			defer l.mu.Unlock()
			return l.lendFor(episode)
		}
		changed := l.changed
		l.mu.Unlock()
		select {
		case <-changed:
		case <-waited:
			patient = false
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// inDoubt reports whether a call should wait for the busy processes to show that the agent works.
func (l *pool) inDoubt(patient bool) bool {
	starting := patient && !l.reads
	return len(l.busy) > 0 && (starting || l.seemsBroken())
}

func (l *pool) seemsBroken() bool { return !l.answered && l.deaths >= startAttempts }

func (l *pool) lendFor(episode string) (p *process, err error) {
	if episode == "" {
		return l.lend(0)
	}
	first := slices.Index(l.idle, l.episodes[episode])
	if first < 0 && len(l.idle)+len(l.busy) >= l.spread {
		first = 0 // it has been idle for longest, so its last episode is most likely over
	}
	if first < 0 {
		first = len(l.idle)
	}
	p, err = l.lend(first)
	l.episodes[episode] = p
	return p, err
}

// lend returns the first idle process from an index on that is alive, or else a new one.
func (l *pool) lend(first int) (*process, error) {
	if l.seemsBroken() {
		return nil, &chat.Fault{Severity: chat.Fatal, Message: l.lastDeath}
	}
	for first < len(l.idle) {
		p := l.idle[first]
		l.idle = slices.Delete(l.idle, first, first+1)
		if !p.hasEnded() {
			l.busy[p] = true
			return p, nil
		}
		_ = p.stop() // it ended between calls, and no answer was lost
	}
	p, err := l.start()
	if err != nil {
		return nil, &chat.Fault{Severity: chat.Fatal, Message: "cannot run the agent: " + err.Error()}
	}
	l.busy[p] = true
	return p, nil
}

// update changes the pool, and wakes the calls that wait.
func (l *pool) update(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
	close(l.changed)
	l.changed = make(chan struct{})
}

func (l *pool) noteReading() {
	l.update(func() { l.reads = true })
}

// put takes back a process that has replied.
func (l *pool) put(p *process) {
	l.update(func() {
		delete(l.busy, p)
		l.idle = append(l.idle, p)
		l.answered = true
	})
}

// drop forgets a process that was killed.
func (l *pool) drop(p *process) {
	l.update(func() { delete(l.busy, p) })
}

// dropDead forgets a process that ended with no reply, and returns its call's fault.
func (l *pool) dropDead(p *process, message string) *chat.Fault {
	fault := &chat.Fault{Message: message}
	l.update(func() {
		delete(l.busy, p)
		l.deaths++
		l.lastDeath = message
		fault.Lost = l.answered
		// While another process is at work, its reply may yet show that the agent is sound.
		if l.seemsBroken() && len(l.busy) == 0 {
			fault.Severity = chat.Fatal
		}
	})
	return fault
}

// stopAll ends the processes side by side. Their answers are in, so how they end does not matter.
func (l *pool) stopAll() {
	var stopping sync.WaitGroup
	stop := func(p *process) { stopping.Go(func() { _ = p.stop() }) }
	l.update(func() {
		for _, p := range l.idle {
			stop(p)
		}
		for p := range l.busy {
			stop(p)
		}
		l.idle = nil
	})
	stopping.Wait()
}
