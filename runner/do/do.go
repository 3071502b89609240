// Package do carries out one command on the user's own display, or decides it on a screenshot.
//
// Take an agent from an experiment with [AgentOf], or build one. [Click] asks it
// where to click and clicks there, [DryRun] only asks, and [Decide] needs no
// display. [Result.Summary] is the result as other programs are given it.
package do

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/guard"
	"github.com/focusbench/focusbench/runner/desktop/host"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// AgentOf returns the agent of an experiment's only variant.
func AgentOf(variants []runner.Variant) (focus.Agent, error) {
	if len(variants) != 1 {
		var names []string
		for _, v := range variants {
			names = append(names, v.Name)
		}
		const format = "this command takes one model, one mode, one prompt and one kind of picture, and was given " +
			"%d variants: %s; choose with --model, --modes, --prompt, --image-tokens or --image-format"
		return focus.Agent{}, fmt.Errorf(format, len(names), strings.Join(names, ", "))
	}
	if variants[0].UsesLabels {
		return focus.Agent{}, fmt.Errorf("the mode %s needs labels, which your screen does not have", variants[0].Mode)
	}
	if variants[0].Later {
		return focus.Agent{}, errors.New("the screen would have changed by the time that a files: model answers")
	}
	return variants[0].Agent, nil
}

// A Result says what came of a command. It is valid even with an error.
type Result struct {
	// Decision has the answer of the last look, and the calls and times of all.
	focus.Decision
	// Screen is what the agent was last given. It is nil if no capture succeeded.
	Screen *screen.Screen
	// Seen is what the last look at a display showed. It has no pixels if there was none.
	Seen desktop.Observation
	// Guard says whether a click went out, after how many looks, and what capturing and clicking took.
	Guard guard.Result

	// outage is why the last decision's model could not be asked.
	outage error
}

// Click asks agent where to click for command, and clicks there if the window is
// still as it was. If it is not, Click asks once more. It returns nil only after a click.
func Click(ctx context.Context, session *host.Session, agent focus.Agent, command string) (Result, error) {
	var r Result
	if err := session.OpenInput(ctx); err != nil {
		return r, err
	}
	acted, err := guard.Act(ctx, session, session.Scale(), func(seen desktop.Observation) (*desktop.Click, error) {
		if err := r.look(ctx, agent, command, seen); err != nil {
			return nil, fmt.Errorf("clicked nothing: %w", err)
		}
		if err := r.CheckAnswer(); err != nil {
			return nil, fmt.Errorf("clicked nothing: %w", err)
		}
		return &desktop.Click{Point: *r.Click}, nil
	})
	r.Guard = acted
	return r, err
}

// DryRun asks agent where to click for command, and clicks nothing. An answer
// that is no place to click is not an error; see [Result.CheckAnswer].
func DryRun(ctx context.Context, session *host.Session, agent focus.Agent, command string) (Result, error) {
	var r Result
	acted, err := guard.Act(ctx, session, session.Scale(), func(seen desktop.Observation) (*desktop.Click, error) {
		return nil, r.look(ctx, agent, command, seen)
	})
	r.Guard = acted
	return r, err
}

// Decide is [DryRun] on a screen of the caller's.
func Decide(ctx context.Context, agent focus.Agent, command string, s *screen.Screen) (Result, error) {
	var r Result
	err := r.decide(ctx, agent, command, s)
	return r, err
}

func (r *Result) look(ctx context.Context, agent focus.Agent, command string, seen desktop.Observation) error {
	r.Seen = seen
	return r.decide(ctx, agent, command, seen.Screen())
}

func (r *Result) decide(ctx context.Context, agent focus.Agent, command string, s *screen.Screen) error {
	agent.MarkedOnly = true
	decision, err := agent.Decide(ctx, command, s)
	r.Screen = s
	r.outage = err
	r.Result = decision.Result
	r.Calls = append(r.Calls, decision.Calls...)
	r.Latency += decision.Latency
	r.Waited += decision.Waited
	return err
}

// CheckAnswer returns why the model's answer is no place to click, or nil if it is one.
func (r Result) CheckAnswer() error {
	if r.Click != nil {
		return nil
	}
	reply := r.lastReply()
	switch r.Answer {
	case focus.Absent:
		return errors.New("the model says that the target is not there")
	case focus.Outside:
		return fmt.Errorf("the model's point is outside its picture; check --coords. It said %.200q", reply)
	}
	return fmt.Errorf("the model's reply holds no point that is marked as its answer. It said %.200q", reply)
}

func (r Result) lastReply() string {
	if len(r.Calls) == 0 {
		return ""
	}
	return r.Calls[len(r.Calls)-1].Text
}
