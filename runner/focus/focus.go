// Package focus is the focused-context system: it finds the window that a
// command is about, crops to it, asks a model where to click and adds the
// crop's offset back. Where no window can be trusted it uses the whole screen,
// and says why.
//
// Give an [Agent] a [Mode] and models, and call [Agent.Decide] with a command
// and a screen. The package clicks nothing, and needs none of the harness.
package focus

import (
	"context"
	"errors"
	"time"

	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// An Agent decides where to click. It is safe for concurrent use.
type Agent struct {
	Mode    Mode
	Locator Locator
	// Detector may be nil if Mode never detects.
	Detector Detector
	// Chooser may be nil if Mode never asks one.
	Chooser Chooser
	Budget  Budget
	// FailFast makes a detector's or chooser's outage an error. Without it the agent falls
	// back to the whole screen.
	FailFast bool
	// MarkedOnly makes an unmarked point unparsable; see [Location]. Set it wherever clicks are really sent.
	MarkedOnly bool

	kept *keptFraming
}

// A Mode chooses the pictures that the models see. It makes as many calls
// through the step as it likes, and must be safe for concurrent use.
type Mode interface {
	Decide(ctx context.Context, step *Step) (Result, error)
}

// An Answer is the kind of thing that a locator said.
type Answer string

// The answers. Only Point leads to a click.
const (
	Point   Answer = "point"
	Absent  Answer = "absent"  // the target is not there
	Outside Answer = "outside" // a point that is not in the picture
)

// A Result is what a mode concluded.
type Result struct {
	// Answer is empty if the locator's reply was unparsable.
	Answer Answer `json:"answer,omitempty"`
	// Click is set exactly when Answer is Point.
	Click *geom.ScreenPoint `json:"click,omitempty"`
	// Crop is the part of the screen that the answer came from. It is empty for the whole screen.
	Crop geom.ScreenBox `json:"crop,omitzero"`
	// Application is what the cropped window was taken to be.
	Application string `json:"application,omitempty"`
	// Fallback is why a mode that crops used the whole screen.
	Fallback Fallback `json:"fallback,omitempty"`
}

// A Decision is a result and what it cost.
type Decision struct {
	Result
	Calls []Call `json:"calls,omitempty"`
	// Latency is the whole decision's time, and Waited the queueing and
	// retries that it leaves out.
	Latency time.Duration `json:"latency_ns"`
	Waited  time.Duration `json:"waited_ns,omitempty"`
}

// Decide works out where on s to click for command. An error means that a
// model could not be asked; the decision then has no answer, but still lists
// the calls that were made.
func (a Agent) Decide(ctx context.Context, command string, s *screen.Screen) (Decision, error) {
	if a.Mode == nil || a.Locator == nil {
		return Decision{}, errors.New("an agent needs a Mode and a Locator")
	}
	ctx = meter.Ensure(ctx)
	watch := meter.Watch(ctx)
	step := &Step{Command: command, Screen: s, agent: a}
	result, err := a.Mode.Decide(ctx, step)
	if err != nil {
		result.Answer = ""
		result.Click = nil
	}
	decision := Decision{Result: result, Calls: step.calls}
	decision.Latency, decision.Waited = watch()
	return decision, err
}
