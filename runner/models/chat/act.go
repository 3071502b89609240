package chat

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/internal/acts"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// An Episode says where a request of the stage [focus.Act] stands.
type Episode struct {
	ID   string
	Turn int
	// Shows is the part of the screen that the picture shows.
	Shows geom.ScreenBox
	// Problem is what was wrong with the last reply, or "".
	Problem string
}

// A Native is the [focus.Reply.Native] of a model that acts through its provider's computer-use tool.
type Native struct {
	// Turn is the provider's to read, when it comes back as [prompts.Turn.Native].
	Turn  any
	Calls []acts.Call
	// Consent is why the provider wants a person to agree, or "".
	Consent string
}

// A memo is what later requests repeat of an exchange. It never changes, so that a provider's cache holds.
type memo struct {
	asked  []prompts.Turn
	answer prompts.Turn
	// ends is as [acts.ReadCalls] gives it.
	ends []int
}

// Act implements [agent.Actor].
func (m *Model) Act(ctx context.Context, q agent.Query) (agent.Answer, error) {
	r, err := m.DraftAction(q)
	if err != nil {
		return agent.Answer{}, err
	}
	picture, err := q.Picture.Scaled(r.Size).FileWithin(ctx, m.Limits)
	if err != nil {
		return agent.Answer{}, err
	}
	r.Prompt = r.Showing(picture)
	own := r.Prompt
	r.Turns = conversation(q.Past, own.Turns)

	reply, err := m.exchange(ctx, r)
	reply.Prompt = own.Transcript() // the rest is on record with the earlier turns
	if r.Size != q.Picture.Size() {
		reply.Sent = r.Size
	}
	if err == nil && len(q.Past) == 0 {
		err = m.checkSeenWhole(r, reply.Usage)
	}
	frame := replies.Frame{Unit: m.Unit, Picture: q.Picture.Size(), Seen: r.Size}
	return answerOf(reply, err, frame, &memo{asked: asPast(own.Turns, r.Size)})
}

// DraftAction returns the request for a turn, without its picture and without the earlier turns.
func (m *Model) DraftAction(q agent.Query) (r Request, err error) {
	last := q.Last()
	r = m.sized(focus.Act, q.Query)
	r.Episode = Episode{ID: q.Episode, Turn: q.Turn, Shows: q.View.Crop, Problem: last.Problem}
	r.Windows = q.Windows
	fields := prompts.FieldsOf(q.Command, r.Size, m.Unit)
	fields.Windows = prompts.List(q.Windows)
	fields.Progress = prompts.Progress{
		First: len(q.Past) == 0, TurnsLeft: q.TurnsLeft, Problem: last.Problem, Closer: last.Closer,
		Cropped: q.Cropped, Shown: q.Shown, CanLook: q.Windows != nil, Computer: r.Computer != "",
	}
	r.Prompt, err = m.Prompts.Render(focus.Act, fields)
	return r, err
}

// answerOf reads a reply that came with err, and completes its memo.
func answerOf(reply focus.Reply, err error, frame replies.Frame, kept *memo) (agent.Answer, error) {
	native, isNative := reply.Native.(Native)
	reply.Native = nil
	answer := agent.Answer{Reply: reply, Memo: kept}
	kept.answer = prompts.Turn{Role: prompts.Assistant, Parts: []prompts.Part{{Text: "(No whole reply.)"}}}
	if errors.Is(err, focus.ErrUnparsable) {
		return answer, fmt.Errorf("%w: the reply was %s", focus.ErrUnparsable, reply.Finish)
	}
	if err != nil {
		return answer, err
	}
	kept.answer.Parts[0].Text = strings.TrimSpace(reply.Text)
	switch {
	case !isNative:
		answer.Actions, err = acts.Read(reply.Text, frame)
	case len(native.Calls) == 0: // that is how every provider's loop ends
		answer.Actions = []action.InPicture{{Kind: action.Done}}
	default:
		kept.answer.Native = native.Turn
		answer.Consent = native.Consent
		answer.Actions, kept.ends, err = acts.ReadCalls(native.Calls, frame)
	}
	if err != nil {
		return answer, fmt.Errorf("%w: %w", focus.ErrUnparsable, err)
	}
	return answer, nil
}

// asPast returns the turns of a question as later requests have them: without a prefill, and not asking about the picture.
func asPast(turns []prompts.Turn, picture geom.Size) []prompts.Turn {
	if turns[len(turns)-1].Role == prompts.Assistant {
		turns = turns[:len(turns)-1]
	}
	return mapAsked(turns, func(p prompts.Part) prompts.Part {
		p.Size = picture
		return p
	})
}

// conversation returns the past exchanges, and then the turns of the question.
func conversation(past []agent.Exchange, question []prompts.Turn) []prompts.Turn {
	var turns []prompts.Turn
	var outcome prompts.Outcome
	add := func(asked []prompts.Turn) {
		turns = append(turns, asked...)
		turns[len(turns)-len(asked)].Outcome = outcome
	}
	for _, e := range past {
		kept, ours := e.Answer.Memo.(*memo)
		if !ours {
			continue // another actor gave that answer
		}
		add(mapAsked(kept.asked, func(p prompts.Part) prompts.Part {
			if e.Picture == nil {
				return prompts.Part{Text: "(This picture is no longer shown.)"}
			}
			return prompts.Part{Image: p.Image, Size: p.Size}
		}))
		turns = append(turns, kept.answer)
		outcome = kept.outcome(e)
	}
	add(question)
	return turns
}

func (m *memo) outcome(e agent.Exchange) prompts.Outcome {
	if e.Closer {
		return prompts.Outcome{Problem: "Not carried out yet."}
	}
	done, _ := slices.BinarySearch(m.ends, e.Done+1)
	return prompts.Outcome{Done: done, Problem: e.Problem}
}

// mapAsked returns a copy of turns in which change has replaced the picture that is asked about.
func mapAsked(turns []prompts.Turn, change func(prompts.Part) prompts.Part) []prompts.Turn {
	turns = slices.Clone(turns)
	for i := range turns {
		turns[i].Parts = slices.Clone(turns[i].Parts)
		for j, part := range turns[i].Parts {
			if part.Asked {
				turns[i].Parts[j] = change(part)
			}
		}
	}
	return turns
}
