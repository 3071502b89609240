package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/action"
)

// DefaultRounds is how often a solution must pass in each kind of mode.
const DefaultRounds = 3

// A Prover shows that whole tasks are judged rightly: a task's own solution passes, and what falls short of it fails.
type Prover struct {
	// Rounds is 0 for [DefaultRounds], and Workers 0 for one task per core.
	Rounds, Workers int
	// Proved is told of each task as its proof ends, from one goroutine at a time.
	Proved func(Proof)
}

// A Proof is what came of one task.
type Proof struct {
	Task string
	// Passed counts the episodes that went as they should. The proof stops at the first that does not, which is its Failure.
	Passed  int
	Failure error
	// Scene is the desktop as that failure left it, or nil.
	Scene *staging.Snapshot
	// Files holds, as they then were, those that the task expects.
	Files map[string][]byte
}

// Prove proves every task of a suite that [NewSuite] made with [Options.Goals]. Its error is only that of ctx.
func (p Prover) Prove(ctx context.Context, suite runner.Suite) error {
	tasks := suite.Player.(*player).tasks
	var telling sync.Mutex
	var group errgroup.Group
	group.SetLimit(cmp.Or(p.Workers, runtime.GOMAXPROCS(0)))
	for _, label := range suite.Labels {
		group.Go(func() error {
			proof := p.prove(ctx, tasks[label.ID])
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			telling.Lock()
			defer telling.Unlock()
			p.Proved(proof)
			return nil
		})
	}
	return group.Wait()
}

// A demonstration is an episode whose outcome is known beforehand.
type demonstration struct {
	name string
	eyes focus.Agent
	// from and to are places in the solution, after which comes ending.
	from, to int
	ending   action.Kind
	passes   bool
}

// croppingEyes take turns from round to round.
var croppingEyes = []struct {
	name string
	eyes focus.Agent
}{
	{"window", focus.Agent{Mode: focus.Window()}},
	{"active", focus.Agent{Mode: focus.Active()}},
	{"window@250", focus.Agent{Mode: focus.Window(), Budget: focus.Budget{Tokens: 250}}},
}

// demonstrations returns those to give on each desktop. All that must fail share the first, since they leave it
// as it was, or as the solution leaves it before its last action.
func demonstrations(t task, rounds int) [][]demonstration {
	full := focus.Agent{Mode: focus.Full()}
	moves := len(t.Solution)
	solution := demonstration{name: "the solution in full", eyes: full, to: moves, ending: action.Done, passes: true}
	first := []demonstration{
		{name: "doing nothing", eyes: full, ending: action.Wait},
		{name: `saying "done" at once`, eyes: full, ending: action.Done},
	}
	if t.Impossible {
		solution.ending = action.GiveUp
	} else {
		first = append(first,
			demonstration{name: "giving up", eyes: full, ending: action.GiveUp},
			demonstration{name: "the solution without its last action", eyes: full, to: moves - 1, ending: action.Done})
	}
	rest := solution
	rest.from = max(moves-1, 0)
	desktops := [][]demonstration{append(first, rest)}
	for round := range rounds {
		if round > 0 {
			desktops = append(desktops, []demonstration{solution})
		}
		cropped := solution
		cropping := croppingEyes[round%len(croppingEyes)]
		cropped.name = "the solution in " + cropping.name
		cropped.eyes = cropping.eyes
		desktops = append(desktops, []demonstration{cropped})
	}
	return desktops
}

func (p Prover) prove(ctx context.Context, t task) Proof {
	proof := Proof{Task: t.label.ID}
	if !t.Impossible && len(t.Solution) == 0 {
		proof.Failure = t.errorf("name", "the task has no solution to prove it by")
		return proof
	}
	for _, list := range demonstrations(t, cmp.Or(p.Rounds, DefaultRounds)) {
		if proof.Failure = proof.demonstrate(ctx, t, list); proof.Failure != nil {
			break
		}
	}
	return proof
}

func (p *Proof) demonstrate(ctx context.Context, t task, list []demonstration) (err error) {
	a, err := openArena(ctx, t, nil)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.env.close()) }()
	for _, d := range list {
		if err := d.give(ctx, a); err != nil {
			p.keepState(ctx, t, a.env.instance)
			return err
		}
		p.Passed++
	}
	return nil
}

func (p *Proof) keepState(ctx context.Context, t task, instance *staging.Instance) {
	instance.WatchAll()
	p.Scene = new(instance.LookAfterFailure(ctx))
	p.Files = map[string][]byte{}
	for _, c := range t.Expect {
		if data, err := instance.Desktop.ReadHome(c.File); err == nil {
			p.Files[c.File] = data
		}
	}
}

// give returns an error unless the demonstration goes as it should.
func (d demonstration) give(ctx context.Context, a *arena) error {
	const turnsToAMove = 3 // two looks, and the move itself
	actor := &follower{task: a.task, instance: a.env.instance, next: d.from, end: d.to, ending: d.ending}
	steps, err := a.play(ctx, agent.Agent{Actor: actor, Focus: d.eyes, MaxTurns: turnsToAMove*(d.to-d.from) + 1})
	trial := runs.NewTrial(runs.Key{}, steps, err)
	switch {
	case err != nil && d.passes:
		return fmt.Errorf("%s: %w", d.name, err)
	case err != nil: // a move that cannot be made names itself
		return err
	case trial.Outcome == runs.Hit && !d.passes:
		return a.task.errorf("expect", "%s passes, and must not", d.name)
	case trial.Outcome != runs.Hit && d.passes:
		return a.task.errorf("expect", "%s fails: %s", d.name, strings.Join(shortfalls(trial.Episode), "; "))
	}
	return nil
}

func shortfalls(e *runs.Episode) (list []string) {
	for _, c := range e.Checkpoints {
		if c.Failure != "" {
			list = append(list, c.Failure)
		}
	}
	return append(list, e.Damage...)
}
