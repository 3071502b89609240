package models_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// answered returns what a model makes of a server's answer with HTTP 200, and how often it asked.
func answered(t *testing.T, model, body string) (focus.Location, int64, error) {
	t.Helper()
	e := &exchange{status: 200, body: body}
	spec := models.Spec{Model: model, Coords: replies.Pixels, Retries: new(1)}
	m := e.connect(t, spec)
	m.Provider = spec.Policy().Apply(m.Provider, chat.NewLimiter(0, 0))
	got, err := m.Locate(t.Context(), query)
	return got, e.count.Load(), err
}

func TestAServersFailureIsRetriedAndIsThenAnError(t *testing.T) {
	for _, c := range []struct{ model, body, says string }{
		{"openai:m", `{"choices":[{"finish_reason":"error","error":{"message":"upstream\n::error::died"},"message":{"content":"(3, 4)"}}]}`, "upstream ::error::died"},
		{"openai:m", `{"choices":[{"finish_reason":"abort","message":{"content":null}}]}`, `"abort"`},
		{"openai:m", `{"choices":[{"finish_reason":"insufficient_system_resource","message":{"content":"(3, 4)"}}]}`,
			"insufficient"},
		{"openai:m", `{"error":"out of memory","choices":[{"message":{"content":"(3, 4)"}}]}`, "out of memory"},
		{"openai:m", `{"error":{"code":502,"message":"no upstream"}}`, "no upstream"},
		{"openai:m", `{"choices":[],"usage":{"prompt_tokens":5}}`, "not a chat completion"},
		{"openai:m", `{"object":"error","detail":[1],"message":"engine died"}`, "engine died"},
		{"openai:m", `{"choices":[{}]}`, "no message"},
		{"gemini:m", `{"candidates":[{"finishReason":"OTHER","finishMessage":"internal trouble"}]}`, "internal trouble"},
		{"gemini:m", `{"candidates":[{"finishReason":"MALFORMED_RESPONSE","content":{"parts":[{"text":"(3, 4)"}]}}]}`,
			"MALFORMED_RESPONSE"},
		{"gemini:m", `{"usageMetadata":{"promptTokenCount":5}}`, "no candidate"},
		{"anthropic:m", `{"stop_reason":"something_new","content":[{"type":"text","text":"(3, 4)"}]}`, "something_new"},
		{"anthropic:m", `{"type":"error","error":{"message":"Overloaded"}}`, "Overloaded"},
	} {
		t.Run(c.says, func(t *testing.T) {
			t.Parallel()
			got, asked, err := answered(t, c.model, c.body)
			if err == nil || errors.Is(err, focus.ErrUnparsable) || !strings.Contains(err.Error(), c.says) ||
				asked != 2 || got.Reply.Lost != 2 {
				t.Errorf("got %+v after %d requests, %v", got, asked, err)
			}
		})
	}
}

func TestAnswersInOtherPlacesAreRead(t *testing.T) {
	for _, c := range []struct {
		model, body string
		unmarked    bool
	}{
		{"openai:m", `{"choices":[{"message":{"content":[{"type":"thinking","text":"(9, 9)"},{"type":"text","text":"(3,"},{"type":"text","text":" 4)"}]}}]}`, false},
		{"openai:m", `{"choices":[{"finish_reason":"eos","message":{"content":"(3, 4)","reasoning":"(9, 9)"}}],"error":null}`, false},
		{"openai:m", `{"choices":[{"finish_reason":"stop","message":{"content":"","reasoning_content":"(3, 4)"}}]}`,
			true},
		{"openai:m", `{"choices":[{"message":{"tool_calls":[{"function":{"name":"click","arguments":"{\"x\":3,\"y\":4}"}}]}}]}`, false},
		{"gemini:m", `{"candidates":[{"content":{"parts":[{"functionCall":{"name":"click_at","args":{"x":3,"y":4}}}]}}]}`, false},
		{"anthropic:m", `{"stop_reason":"tool_use","content":[{"type":"tool_use","name":"left_click","input":{"coordinate":[3,4]}}]}`, false},
	} {
		if got, _, err := answered(t, c.model, c.body); err != nil || got.Point != (geom.PicturePoint{X: 3, Y: 4}) ||
			got.Unmarked != c.unmarked {
			t.Errorf("%s: got %+v, %v", c.body, got, err)
		}
	}
}

func TestAToolCallThatIsNoClickIsNotOne(t *testing.T) {
	const body = `{"choices":[{"message":{"tool_calls":[{"function":{"name":"scroll","arguments":"{\"x\":3,\"y\":4}"}}]}}]}`
	if got, _, err := answered(t, "openai:m", body); !errors.Is(err, focus.ErrUnparsable) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestImpossibleTokenCountsAreUnknown(t *testing.T) {
	for _, usage := range []string{
		`"prompt_tokens":-5,"completion_tokens":5`,
		`"prompt_tokens":5,"completion_tokens":-5`,
		`"prompt_tokens":5,"prompt_tokens_details":{"cached_tokens":900}`,
		`"prompt_tokens":9000000000000000000`,
	} {
		got, _, err := answered(t, "openai:m",
			fmt.Sprintf(`{"choices":[{"message":{"content":"(3, 4)"}}],"usage":{%s}}`, usage))
		if err != nil || got.Reply.Usage != nil {
			t.Errorf("%s: tokens %s, %v", usage, counts(got.Reply.Usage), err)
		}
	}
}

func TestAHugeReplyIsCut(t *testing.T) {
	got, _, err := answered(t, "openai:m", `{"choices":[{"message":{"content":"(3, 4)`+strings.Repeat(" ",
		2*replies.MaxBytes)+`"}}]}`)
	if !errors.Is(err, focus.ErrUnparsable) || len(got.Reply.Text) != replies.MaxBytes ||
		got.Reply.Finish != focus.TooLong {
		t.Errorf("kept %d bytes, %v", len(got.Reply.Text), err)
	}
}

func TestThinkingThatIsCountedApartIsStillOutput(t *testing.T) {
	for _, usage := range []string{
		`"completion_tokens":510,"total_tokens":1510,"completion_tokens_details":{"reasoning_tokens":500}`,
		`"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":500}`,
		`"completion_tokens":410,"total_tokens":1510,"completion_tokens_details":{"reasoning_tokens":100}`,
		`"completion_tokens":null,"total_tokens":1510`,
	} {
		body := `{"choices":[{"message":{"content":"(3, 4)"}}],"usage":{"prompt_tokens":1000,` + usage + `}}`
		if got, _, err := answered(t, "openai:m", body); err != nil || got.Reply.Usage.Output != 510 {
			t.Errorf("%s: tokens %s, %v", usage, counts(got.Reply.Usage), err)
		}
	}
}
