// Package agent pursues a goal turn by turn: a screen goes in, and actions come out.
//
// Give an [Agent] an [Actor] and a mode, [Agent.Begin] an [Episode], and call [Episode.Next] with each screen
// and a function that carries out an action. The mode chooses each picture, and every point is
// translated back. The package knows nothing of desktops or of what is right.
package agent

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// DefaultPastPictures is the [Agent.PastPictures] of an experiment that names none.
const DefaultPastPictures = 6

// mostActions is how many an answer may hold.
const mostActions = 20

// An Agent is an actor and a way of showing it the screen. It is safe for concurrent use.
type Agent struct {
	Actor Actor
	// Focus has the mode, the budget, and any detector and chooser. Its Locator is not used.
	Focus focus.Agent
	// PastPictures is the most earlier pictures that go with a question.
	PastPictures int
	// MaxTurns, if not 0, replaces each task's own limit.
	MaxTurns int
	// Consent agrees, on a person's behalf, to whatever a provider wants agreed. Without it such a request ends the episode.
	Consent bool
}

// An Ending is why an episode ended.
type Ending string

// The endings.
const (
	Done       Ending = "done"
	GaveUp     Ending = "gave-up"
	OutOfTurns Ending = "out-of-turns"
	Consent    Ending = "needs-consent"
)

// Endings lists every ending.
var Endings = []Ending{Done, GaveUp, OutOfTurns, Consent}

// A Turn is what an agent did about one screen.
type Turn struct {
	// Actions are those that were carried out.
	Actions []action.OnScreen `json:"actions,omitempty"`
	// Problem is what the agent was told about a bad action. Any after that one were left out.
	Problem string `json:"problem,omitempty"`
	// Consent is what the provider wanted a person to agree to.
	Consent string `json:"consent,omitempty"`
	// Ending is set on the last turn.
	Ending Ending `json:"ending,omitempty"`
}

// A Refusal is a [Doer]'s error for an action that is the agent's mistake.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// A Doer carries out an action of the pointer or the keyboard, or waits.
type Doer func(ctx context.Context, a action.OnScreen) error

// An Episode is one attempt at a goal. It is for one goroutine.
type Episode struct {
	agent    Agent
	id, goal string
	// turn counts those that have been taken, of at most limit.
	turn, limit int
	past        []Exchange
	attention   attention
}

// Begin returns an episode of at most so many turns, unless the agent has a limit of its own.
func (a Agent) Begin(goal string, turns int) *Episode {
	if a.MaxTurns > 0 {
		turns = a.MaxTurns
	}
	a.Focus = a.Focus.ForTask()
	a.Focus.FailFast = true // an outage says nothing about a mode
	return &Episode{agent: a, id: strings.ToLower(rand.Text()[:12]), goal: goal, limit: turns}
}

// Next takes a turn on s. The decision holds its calls, even after an error. Call it until the turn has an Ending.
func (e *Episode) Next(ctx context.Context, s *screen.Screen, do Doer) (focus.Decision, Turn, error) {
	var turn Turn
	decision, err := e.decide(ctx, s)
	if err != nil {
		return decision, turn, err
	}
	e.turn++
	last := &e.past[len(e.past)-1]
	turn.Consent = last.Answer.Consent
	if turn.Consent != "" && !e.agent.Consent {
		turn.Ending = Consent
		return decision, turn, nil
	}
	err = e.carryOut(ctx, s, last, &turn, do)
	if refusal, refused := errors.AsType[Refusal](err); refused {
		last.Problem = string(refusal)
		err = nil
	}
	last.Done = len(turn.Actions)
	turn.Problem = last.Problem
	if turn.Ending == "" && e.turn >= e.limit {
		turn.Ending = OutOfTurns
	}
	return decision, turn, err
}

// carryOut does the actions of an answer in order, up to the first that is bad or that ends the episode.
func (e *Episode) carryOut(ctx context.Context, s *screen.Screen, last *Exchange, turn *Turn, do Doer) error {
	for i, stated := range last.Answer.Actions {
		if i == mostActions {
			return Refusal(fmt.Sprintf("a reply holds %d actions at most", mostActions))
		}
		if err := stated.Check(); err != nil {
			return Refusal(err.Error())
		}
		a, err := action.Translate(stated, e.attention.view)
		if err != nil {
			return Refusal(err.Error())
		}
		switch a.Kind {
		case action.Done:
			turn.Ending = Done
		case action.GiveUp:
			turn.Ending = GaveUp
		case action.Look:
			err = e.attention.look(a.Window, s.Windows)
		default:
			err = do(ctx, a)
		}
		if err != nil {
			return err
		}
		turn.Actions = append(turn.Actions, a)
		if turn.Ending != "" {
			last.Problem = "" // what follows the end does not count
			return nil
		}
	}
	return nil
}
