// Package chat makes a detector and a locator out of any model that takes a
// prompt and a picture and answers in text.
//
// A [Provider] carries requests to one service, a [Policy] retries them and a
// [Limiter] limits their rate. A [Model] writes the prompts and reads the replies.
package chat

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Model is a [focus.Chooser], a [focus.Detector], a [focus.Locator] and an [agent.Actor]. It is safe for concurrent use.
type Model struct {
	// Name says which model this is and where, so that no other's reply is taken for its own.
	Name     string
	Provider Provider
	Prompts  *prompts.Set
	Unit     replies.Unit
	Grammar  replies.Grammar
	Settings Settings
	Header   http.Header
	// Computer is the provider's tool with which the model clicks, if any. ComputerTokens
	// is what declaring it adds to a request, or 0 if that is unknown.
	Computer       string
	ComputerTokens int
	// ListsWindows has a request to choose carry the window list as data too.
	ListsWindows bool
	// Family is how the provider resizes and counts pictures, or nil if that is unknown.
	Family tokens.Family
	// Limits are the files that the provider takes.
	Limits screen.Limits
	// WritesCache says that the provider writes prompts to its cache unasked, and charges for that.
	WritesCache bool
	// Price, if set, returns the dollars that a reply cost, or nil if they are unknown.
	Price func(focus.Reply) *float64
	// Recall, if set, returns an earlier reply to the request with this digest.
	Recall func(ctx context.Context, request string) (focus.Reply, bool)
	// Asker, if set, says on whose behalf the model is being called.
	Asker func(context.Context) Asker
	// Shares has requests that are identical, and have the same Asker, sent once; see [meter.Share].
	Shares bool
	// Pace is kept by a Provider that comes from [Policy.Apply].
	Pace Pace
}

// Locate implements [focus.Locator].
func (m *Model) Locate(ctx context.Context, q focus.Query) (focus.Location, error) {
	reply, frame, err := m.ask(ctx, focus.Locate, q)
	if err != nil {
		return focus.Location{Reply: reply}, err
	}
	location, err := frame.Location(reply.Text)
	location.Reply = reply
	location.Unmarked = location.Unmarked || reply.InReasoning
	return location, err
}

// Detect implements [focus.Detector].
func (m *Model) Detect(ctx context.Context, q focus.Query) (focus.Detection, error) {
	reply, frame, err := m.ask(ctx, focus.Detect, q)
	if err != nil {
		return focus.Detection{Reply: reply}, err
	}
	detection, err := frame.Detection(reply.Text)
	detection.Reply = reply
	return detection, err
}

// Choose implements [focus.Chooser].
func (m *Model) Choose(ctx context.Context, command string, windows screen.Windows) (focus.Choice, error) {
	var choice focus.Choice
	r, err := m.DraftChoice(command, windows)
	if err != nil {
		return choice, err
	}
	choice.Reply, err = m.exchange(ctx, r)
	if err != nil {
		return choice, err
	}
	number, err := replies.Choice(choice.Reply.Text, len(windows))
	if number > 0 {
		choice.Window = windows[len(windows)-number].ID
	}
	return choice, err
}

func (m *Model) ask(ctx context.Context, stage focus.Stage, q focus.Query) (focus.Reply, replies.Frame, error) {
	r, err := m.Compose(ctx, stage, q)
	if err != nil {
		return focus.Reply{}, replies.Frame{}, err
	}
	reply, err := m.exchange(ctx, r)
	if r.Size != q.Picture.Size() {
		reply.Sent = r.Size
	}
	if err == nil {
		err = m.checkSeenWhole(r, reply.Usage)
	}
	return reply, replies.Frame{Unit: m.Unit, Grammar: m.Grammar, Picture: q.Picture.Size(), Seen: r.Size}, err
}

// exchange returns the reply to r, priced. A reply that is not whole is unparsable.
func (m *Model) exchange(ctx context.Context, r Request) (focus.Reply, error) {
	digest := r.Digest(m.Name)
	reply, err := m.send(ctx, r, digest)
	reply.Prompt = r.Transcript()
	reply.Detail = r.Detail
	if err != nil {
		return reply, err
	}
	reply.Request = digest
	reply.USD = m.price(reply)
	reply.EstimatedTokens = m.Tokens(r, reply.Text)
	if len(reply.Text) > replies.MaxBytes {
		reply.Text = strings.ToValidUTF8(strings.Clone(reply.Text[:replies.MaxBytes]), "")
		reply.Finish = focus.TooLong
	}
	if reply.Finish == "" && strings.TrimSpace(reply.Text) == "" {
		reply.Finish = focus.Empty
	}
	if reply.Finish != "" {
		// Numbers in what is left may be reasoning, so they are not clicked.
		return reply, fmt.Errorf("%w: %s", focus.ErrUnparsable, reply.Finish)
	}
	// A server that goes on from a prefill leaves it out of its answer.
	if prefill := r.Prefill(); !strings.HasPrefix(strings.TrimSpace(reply.Text), prefill) {
		reply.Text = prefill + reply.Text
	}
	return reply, nil
}

func (m *Model) send(ctx context.Context, r Request, digest string) (focus.Reply, error) {
	if reply, ok := m.reuse(ctx, digest); ok {
		return reply, nil
	}
	r.bill = bill{quote: m.Quote(r), price: m.Price}
	r.pace = m.Pace
	if m.Asker != nil {
		r.Asker = m.Asker(ctx)
	}
	if m.Shares {
		return m.askOnce(ctx, r, digest)
	}
	return m.Provider.Ask(ctx, r)
}

type sharedKey struct {
	asker  Asker
	digest string
}

// askOnce asks, or takes the reply that another trial has had to the same request.
func (m *Model) askOnce(ctx context.Context, r Request, digest string) (focus.Reply, error) {
	var own *focus.Reply
	var waited time.Duration
	first, err := meter.Share(ctx, sharedKey{r.Asker, digest}, func(ctx context.Context) (focus.Reply, error) {
		watch := meter.Watch(ctx)
		reply, err := m.Provider.Ask(ctx, r)
		own = &reply
		_, waited = watch()
		return reply, err
	})
	switch {
	case own != nil:
		// Share has left the wait off this trial's clock already, and here it goes on record.
		meter.Exclude(ctx, waited)
		meter.Charge(ctx, waited)
		return *own, err
	case err != nil:
		return focus.Reply{}, err
	}
	reply := paidElsewhere(first)
	reply.Shared = true
	return reply, nil
}

// reuse returns an earlier reply to the request, and charges the time that it first took.
func (m *Model) reuse(ctx context.Context, digest string) (focus.Reply, bool) {
	if m.Recall == nil {
		return focus.Reply{}, false
	}
	earlier, ok := m.Recall(ctx, digest)
	if !ok {
		return focus.Reply{}, false
	}
	meter.Charge(ctx, earlier.Took)
	return paidElsewhere(earlier), true
}

// paidElsewhere returns what the provider said in a reply, without the record of the attempts at it.
func paidElsewhere(reply focus.Reply) focus.Reply {
	return focus.Reply{
		Text:        reply.Text,
		InReasoning: reply.InReasoning,
		Version:     reply.Version,
		Finish:      reply.Finish,
		Usage:       plausible(reply.Usage),
		Took:        reply.Took,
		Untimed:     reply.Untimed,
		Reused:      true,
	}
}
