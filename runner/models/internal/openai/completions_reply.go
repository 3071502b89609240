package openai

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/packages/respjson"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

// finishes holds the finish reasons of OpenAI, and those that compatible servers use for the same things.
var finishes = map[string]focus.Finish{
	"": "", "stop": "", "tool_calls": "", "function_call": "",
	"eos": "", "eos_token": "", "stop_sequence": "", "end_turn": "",
	"length": focus.CutOff, "max_tokens": focus.CutOff, "model_length": focus.CutOff,
	"content_filter": focus.Blocked,
}

// replyOf returns an error if the server, and not the model, is why there is no answer.
func replyOf(completion *sdk.ChatCompletion) (focus.Reply, error) {
	if completion == nil {
		return focus.Reply{}, errors.New("the server's answer is not a chat completion")
	}
	reply := focus.Reply{Version: completion.Model, Usage: usageOf(completion.Usage)}
	if len(completion.Choices) == 0 {
		return reply, errors.New("the server's answer is not a chat completion")
	}
	choice := completion.Choices[0]
	finish, known := finishes[strings.ToLower(choice.FinishReason)]
	if !known {
		return reply, web.Unfinished(choice.FinishReason)
	}
	if isSet(completion.JSON.ExtraFields["error"]) || isSet(choice.JSON.ExtraFields["error"]) {
		return reply, errors.New("the server failed")
	}
	if !isSet(choice.JSON.Message) && finish == "" {
		return reply, errors.New("the server's answer has no message")
	}
	message := choice.Message
	text, refusal, err := contentOf(message.JSON.Content)
	if err != nil {
		return reply, err
	}
	reply.Text = text
	reply.Finish = finish
	for _, call := range message.ToolCalls { // a server may lift a model's <tool_call> out of its text
		reply.Text = web.AppendCall(reply.Text, call.Function.Name, []byte(call.Function.Arguments))
	}
	if refusal = cmp.Or(message.Refusal, refusal); refusal != "" {
		reply.Text = cmp.Or(reply.Text, refusal)
		reply.Finish = focus.Blocked
	}
	if reply.Finish == "" && strings.TrimSpace(reply.Text) == "" {
		reply.Text = reasoningOf(message)
		reply.InReasoning = reply.Text != ""
	}
	return reply, nil
}

func isSet(field respjson.Field) bool {
	switch field.Raw() {
	case respjson.Omitted, respjson.Null, `""`, "{}", "false":
		return false
	}
	return true
}

// contentOf reads a message's content, which some servers give as a list of parts.
func contentOf(content respjson.Field) (text, refusal string, err error) {
	raw := []byte(content.Raw())
	if len(raw) == 0 || json.Unmarshal(raw, &text) == nil {
		return text, "", nil
	}
	var parts []struct{ Type, Text, Refusal string }
	if json.Unmarshal(raw, &parts) != nil {
		return "", "", errors.New("the content of the server's answer is neither text nor a list of parts")
	}
	var all strings.Builder
	for _, part := range parts {
		if part.Type == "text" || part.Type == "output_text" || part.Type == "" {
			all.WriteString(part.Text)
		}
		refusal = cmp.Or(refusal, part.Refusal)
	}
	return all.String(), refusal, nil
}

// reasoningOf returns a message's reasoning. A server that expects a model to
// think first puts the whole answer there when the model does not.
func reasoningOf(message sdk.ChatCompletionMessage) string {
	for _, name := range []string{"reasoning_content", "reasoning"} {
		var text string
		raw := []byte(message.JSON.ExtraFields[name].Raw())
		if json.Unmarshal(raw, &text) == nil && strings.TrimSpace(text) != "" {
			return text
		}
	}
	return ""
}

func usageOf(u sdk.CompletionUsage) *focus.Usage {
	if u.PromptTokens == 0 {
		return nil
	}
	in := u.PromptTokensDetails
	out := u.CompletionTokensDetails
	return &focus.Usage{
		Input:       int(u.PromptTokens),
		Image:       web.Count(in.ImageTokens, in.ImageTokens != 0),
		Cached:      web.Count(in.CachedTokens, in.JSON.CachedTokens.Valid()),
		CacheWrites: web.Count(in.CacheWriteTokens, in.CacheWriteTokens != 0),
		Output:      wholeOutput(u.CompletionTokens, out.ReasoningTokens, u.TotalTokens-u.PromptTokens),
		Thinking:    web.Count(out.ReasoningTokens, out.JSON.ReasoningTokens.Valid()),
	}
}

// wholeOutput returns a reply's tokens, thinking included. Some servers leave
// thinking out of the stated count, and show it only in the total or apart.
func wholeOutput(stated, thinking, restOfTotal int64) int {
	if stated < 0 {
		return int(stated)
	}
	if thinking > stated {
		stated += thinking
	}
	return int(max(stated, restOfTotal))
}
