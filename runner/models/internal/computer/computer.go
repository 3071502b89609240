// Package computer gets one click, or one turn of an episode, out of a model that has its provider's own computer-use tool.
package computer

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/acts"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

// mostTurns limits how often a model may look at the same picture before it acts.
const mostTurns = 3

// A Conversation is a model's turns so far, in its provider's terms.
type Conversation interface {
	// Send asks for the model's next turn. With an error, the turn has only what the failure used.
	Send(ctx context.Context) (Turn, error)
	// ShowAgain adds the model's last turn, and answers its calls with the request's picture.
	ShowAgain()
}

// A Turn is one answer of the model's.
type Turn struct {
	// Reply's Text holds the model's words and its calls.
	Reply   focus.Reply
	Actions []Action
	// Native is the turn as the provider gave it, and Consent why the provider wants a person to agree to it, if it does.
	Native  any
	Consent string
}

// An Action is one thing that the model asks for.
type Action struct {
	Name      string
	Arguments json.RawMessage
	// Idle marks a screenshot, a wait or a move.
	Idle bool
	// Click is set only for one press of the left button, with no key held, at a stated point.
	Click *Point
}

// A Point is in the tool's own unit.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// PointIn returns the members x and y of a JSON object, or nil unless both are numbers.
func PointIn(arguments []byte) *Point {
	var stated struct{ X, Y *float64 }
	if json.Unmarshal(arguments, &stated) != nil || stated.X == nil || stated.Y == nil {
		return nil
	}
	return &Point{X: *stated.X, Y: *stated.Y}
}

// Ask returns the model's reply to r, which c holds.
func Ask(ctx context.Context, c Conversation, r chat.Request) (focus.Reply, error) {
	if r.Stage == focus.Act {
		return act(ctx, c)
	}
	return click(ctx, c, r.Tools)
}

// act returns the model's next turn, with its calls as they are.
func act(ctx context.Context, c Conversation) (focus.Reply, error) {
	turn, err := c.Send(ctx)
	native := chat.Native{Turn: turn.Native, Consent: turn.Consent}
	for _, action := range turn.Actions {
		native.Calls = append(native.Calls, acts.Call{Name: action.Name, Arguments: action.Arguments})
	}
	if turn.Consent != "" {
		turn.Reply.Finish = "" // the episode decides what comes of that
	}
	turn.Reply.Native = native
	return turn.Reply, err
}

// click returns the first turn in which the model does more than look, with the usage of all turns.
// tools are those that the prompt itself declares.
func click(ctx context.Context, c Conversation, tools []prompts.Tool) (focus.Reply, error) {
	turn, err := c.Send(ctx)
	if err != nil {
		return turn.Reply, err
	}
	for turns := 1; turns < mostTurns && turn.onlyLooks(); turns++ {
		c.ShowAgain()
		before := turn.Reply
		turn, err = c.Send(ctx)
		if err != nil {
			web.MarkLost(err)
			return failedAfter(before, turn.Reply), err
		}
		turn.Reply.Usage = sum(before.Usage, turn.Reply.Usage)
	}
	turn.Reply.Text = turn.text(tools)
	return turn.Reply, nil
}

// failedAfter returns what is known to have been used by the turns before a failure, and by the failure.
func failedAfter(before, failure focus.Reply) focus.Reply {
	return focus.Reply{Version: before.Version, Usage: cmp.Or(sum(before.Usage, failure.Usage), before.Usage)}
}

func (t Turn) onlyLooks() bool {
	_, acts := t.firstAct()
	return t.Reply.Finish == "" && len(t.Actions) > 0 && !acts
}

func (t Turn) firstAct() (Action, bool) {
	for _, action := range t.Actions {
		if !action.Idle {
			return action, true
		}
	}
	return Action{}, false
}

// A verdict is a turn as the reader of replies is given it. The model's own words and
// calls are kept in a string, where they can neither undo a click nor pass for one.
type verdict struct {
	Action string `json:"action"`
	*Point
	Original string `json:"original"`
}

func (t Turn) text(tools []prompts.Tool) string {
	if len(t.Actions) == 0 {
		return t.Reply.Text
	}
	first, _ := t.firstAct()
	if slices.ContainsFunc(tools, func(tool prompts.Tool) bool { return tool.Name == first.Name }) {
		return web.AppendCall("", first.Name, first.Arguments)
	}
	v := verdict{Action: "other", Original: t.Reply.Text}
	if first.Click != nil && t.Reply.Finish == "" {
		v.Action = "click"
		v.Point = first.Click
	}
	text, _ := json.Marshal(v) // its numbers came as JSON
	return string(text)
}

// sum returns the usage of two turns. What is unknown of either is unknown of both.
func sum(a, b *focus.Usage) *focus.Usage {
	if a == nil || b == nil {
		return nil
	}
	return &focus.Usage{
		Input:  a.Input + b.Input,
		Image:  add(a.Image, b.Image),
		Cached: add(a.Cached, b.Cached),
		// A turn that wrote nothing to the cache has no count.
		CacheWrites: cmp.Or(add(a.CacheWrites, b.CacheWrites), a.CacheWrites, b.CacheWrites),
		Output:      a.Output + b.Output,
		Thinking:    add(a.Thinking, b.Thinking),
	}
}

func add(a, b *int) *int {
	if a == nil || b == nil {
		return nil
	}
	return new(*a + *b)
}
