package chat

import (
	"context"
	"fmt"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// Compose returns the request that m would send.
func (m *Model) Compose(ctx context.Context, stage focus.Stage, q focus.Query) (Request, error) {
	r, err := m.Draft(stage, q)
	if err != nil {
		return Request{}, err
	}
	picture, err := q.Picture.Scaled(r.Size).FileWithin(ctx, m.Limits)
	if err != nil {
		return Request{}, err
	}
	r.Prompt = r.Showing(picture)
	return r, nil
}

// Draft is [Model.Compose] without the picture, which takes time to make.
func (m *Model) Draft(stage focus.Stage, q focus.Query) (Request, error) {
	r := m.sized(stage, q)
	var err error
	r.Prompt, err = m.Prompts.Render(stage, prompts.FieldsOf(q.Command, r.Size, m.Unit))
	return r, err
}

// sized returns a request with the size and detail at which its picture is sent, and no prompt.
func (m *Model) sized(stage focus.Stage, q focus.Query) Request {
	r := Request{Stage: stage, Command: q.Command, Size: q.Picture.Size(), Settings: m.Settings, Header: m.Header}
	if stage != focus.Detect {
		r.Computer = m.Computer
	}
	if m.Family != nil && q.Within != (geom.Size{}) {
		r.Size, r.Detail = m.Family.Fit(r.Size, q.Within, r.Detail)
	}
	if q.Tokens > 0 {
		r.Size, r.Detail = m.family().Cap(r.Size, q.Tokens, r.Detail)
	}
	if m.resizesHere(r) {
		r.Size = m.Family.At(r.Detail).Seen(r.Size)
	}
	return r
}

// family is Family, or the rule that budgets go by where that is unknown.
func (m *Model) family() tokens.Family {
	if m.Family == nil {
		return tokens.Family{"": tokens.Plain}
	}
	return m.Family
}

// SizeFor implements [focus.Sizer].
func (m *Model) SizeFor(picture geom.Size, most int) geom.Size {
	size, _ := m.family().Cap(picture, most, m.Settings.Detail)
	return size
}

// LeastTokens returns what a 16:9 picture costs under the lowest budget.
func (m *Model) LeastTokens() int {
	size, detail := m.family().Cap(geom.Size{W: 1920, H: 1080}, 1, m.Settings.Detail)
	return m.family().At(detail).Count(size)
}

// resizesHere reports whether to do the provider's resizing before sending, where the result is certain.
// An answer in pixels refers to the picture as the model saw it, and a server may not know a recipe's limit.
func (m *Model) resizesHere(r Request) bool {
	if m.Family == nil {
		return false
	}
	rule, isQwen := m.Family.At(r.Detail).(tokens.Qwen)
	return m.Unit.InPixels() || isQwen && r.Size.Pixels() > rule.MaxPixels
}

// DraftChoice returns the request, of text alone, that [Model.Choose] would send.
func (m *Model) DraftChoice(command string, windows screen.Windows) (r Request, err error) {
	r = Request{Stage: focus.Choose, Command: command, Settings: m.Settings, Header: m.Header}
	r.Detail = ""
	if m.ListsWindows {
		r.Windows = windows
	}
	r.Prompt, err = m.Prompts.Render(focus.Choose, prompts.Fields{Command: command, Windows: prompts.List(windows)})
	return r, err
}

// SmallServerTokens is the most tokens that llama.cpp and Ollama give a picture, unless they are told otherwise.
const SmallServerTokens = 4096

// checkSeenWhole returns a fatal fault if a server has shrunk a picture to [SmallServerTokens], which moves
// every answer in resized pixels. A count far below that is a server's that leaves out what it had cached.
func (m *Model) checkSeenWhole(r Request, used *focus.Usage) error {
	if m.Unit != replies.QwenResized || used == nil {
		return nil
	}
	expected, _ := m.Estimate(r)
	sent := *expected.Image
	if sent <= SmallServerTokens || used.Input >= sent || used.Input < SmallServerTokens*9/10 {
		return nil
	}
	const format = "the server counted %d tokens for a request whose picture alone has %d, so it shrank the picture, " +
		"which moves every click; raise its limit, or start a new run with --max-pixels %d"
	most := r.Size.Pixels() / m.Family.At(r.Detail).Count(r.Size) * SmallServerTokens
	return &Fault{Severity: Fatal, Message: fmt.Sprintf(format, used.Input, sent, most)}
}
