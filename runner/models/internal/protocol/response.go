package protocol

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
)

// A Response is what an agent says to one request.
type Response struct {
	// ID is the request's id, as the agent wrote it.
	ID json.RawMessage
	// Reply and Err are what [chat.Provider.Ask] should return. Err is nil or a [*chat.Fault],
	// which is [chat.Rejected] if the line breaks the protocol.
	Reply focus.Reply
	Err   error
}

// Read returns the response on a line. It fails if the line is no JSON object with an id.
// A response with no "reply" is itself the reply's text.
func Read(line string) (Response, error) {
	line = strings.TrimPrefix(line, "\ufeff")
	var fields struct {
		ID    *json.RawMessage `json:"id"`
		Reply *string          `json:"reply"`
		Model string           `json:"model"`
		Usage usage            `json:"usage"`
		Error string           `json:"error"`
	}
	err := json.Unmarshal([]byte(line), &fields) // after a mistyped field it still fills the others
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Response{}, fmt.Errorf("not JSON: %w", syntax)
	}
	if fields.ID == nil {
		return Response{}, errors.New(`not an object with an "id"`)
	}
	r := Response{ID: *fields.ID}
	switch {
	case err != nil:
		message := "the agent's reply breaks the protocol: " + err.Error()
		r.Err = &chat.Fault{Severity: chat.Rejected, Lost: true, Message: message}
	case fields.Error != "":
		r.Reply.Usage = fields.Usage.counts()
		r.Err = &chat.Fault{Lost: r.Reply.Usage != nil, Message: "the agent failed: " + fields.Error}
	default:
		r.Reply = focus.Reply{Text: *cmp.Or(fields.Reply, &line), Version: fields.Model, Usage: fields.Usage.counts()}
	}
	return r, nil
}

// A usage is a reply's token counts, in the protocol's names or those of OpenAI's chat completions.
type usage struct {
	focus.Usage
	Input      *int `json:"input_tokens"`
	Output     *int `json:"output_tokens"`
	Prompt     *int `json:"prompt_tokens"`
	Completion *int `json:"completion_tokens"`
}

// counts returns nil unless the input is stated, since a count under another name must not pass for 0.
func (u usage) counts() *focus.Usage {
	input := cmp.Or(u.Input, u.Prompt)
	if input == nil {
		return nil
	}
	u.Usage.Input = *input
	u.Usage.Output = *cmp.Or(u.Output, u.Completion, new(0))
	return &u.Usage
}
