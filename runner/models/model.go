package models

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/prices"
)

// A Model finds windows and targets. One that is [Spec.Prompted] is also a [focus.Chooser] and an agent.Actor.
type Model interface {
	focus.Detector
	focus.Locator
}

// Options are what a model needs beside its [Spec]. One that is not [Spec.Prompted] uses none.
type Options struct {
	Prices prices.List
	// Recall, if set, returns an earlier reply to the request with this digest.
	Recall func(ctx context.Context, request string) (focus.Reply, bool)
	// Asker, if set, says on whose behalf the model is being called.
	Asker func(context.Context) chat.Asker
	// Shares has identical requests with the same Asker sent once.
	Shares bool
}

// An Opened model is ready to be called. It is safe for concurrent use.
type Opened struct {
	Model
	pool *Pool
}

// Open returns the model that spec names, with its recipe, retries and built-in price. It
// makes no call. What an exec model prints goes to standard error. Close the model when done.
func Open(spec Spec) (*Opened, error) {
	if spec.IsFolder() || spec.Batch {
		return nil, errors.New("answers that come later take rounds, which only a run makes")
	}
	list, err := prices.Load("", time.Now())
	if err != nil {
		return nil, err
	}
	pool := NewPool([]Spec{spec}, os.Stderr)
	model, err := pool.Open(spec, Options{Prices: list})
	if err != nil {
		return nil, err
	}
	return &Opened{Model: model, pool: pool}, nil
}

// Agent returns an agent in which the model plays every part that it can.
func (o *Opened) Agent(mode focus.Mode) focus.Agent {
	chooser, _ := o.Model.(focus.Chooser)
	return focus.Agent{Mode: mode, Locator: o.Model, Detector: o.Model, Chooser: chooser}
}

// Close ends the model's child processes.
func (o *Opened) Close() error { return o.pool.Close() }

// Describe returns a prompted model without its provider: it can draft and price requests, and not send them.
func (s Spec) Describe(options Options) *chat.Model {
	recipe := s.recipe()
	grammar, _ := recipe.Grammar() // it was checked as it was read
	limits := s.limits()
	limits.Fresh = s.IsFolder() // a screenshot's own file may hold its name
	return &chat.Model{
		Name:           s.requestName(),
		Prompts:        s.Prompts(),
		Unit:           s.unit(),
		Grammar:        grammar,
		Settings:       s.sentSettings(),
		Header:         s.Headers.expand(),
		Computer:       s.computer().Tool,
		ComputerTokens: s.computer().Tokens,
		ListsWindows:   s.IsProgram(),
		Family:         s.family(),
		Limits:         limits,
		WritesCache:    isSet(recipe.WritesCache),
		Price:          func(reply focus.Reply) *float64 { return options.Prices.Cost(s.Model, reply) },
		Recall:         options.Recall,
		Asker:          options.Asker,
		Shares:         options.Shares,
	}
}
