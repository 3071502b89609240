package anthropic

import (
	"errors"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

var finishes = map[sdk.StopReason]focus.Finish{
	"": "", "end_turn": "", "stop_sequence": "", "tool_use": "",
	"max_tokens": focus.CutOff, "model_context_window_exceeded": focus.CutOff, "pause_turn": focus.CutOff,
	"refusal": focus.Blocked, "schema_enforcement_failed": focus.Malformed,
}

// replyOf returns an error if the server, and not the model, is why there is no answer.
func replyOf(message *sdk.Message) (focus.Reply, error) {
	if message == nil || !message.JSON.Content.Valid() {
		return focus.Reply{}, errors.New("the server's answer is not a message")
	}
	reply := focus.Reply{Version: message.Model, Usage: usageOf(message.Usage)}
	finish, known := finishes[message.StopReason]
	if !known {
		return reply, web.Unfinished(message.StopReason)
	}
	reply.Finish = finish
	for _, block := range message.Content {
		switch block.Type {
		case "text":
			reply.Text += block.Text
		case "tool_use":
			reply.Text = web.AppendCall(reply.Text, block.Name, block.Input)
		}
	}
	return reply, nil
}

func usageOf(u sdk.Usage) *focus.Usage {
	if !u.JSON.InputTokens.Valid() || u.InputTokens < 0 {
		return nil
	}
	return &focus.Usage{
		// Anthropic alone leaves cached tokens out of its input count.
		Input:       int(u.InputTokens + u.CacheReadInputTokens + u.CacheCreationInputTokens),
		Cached:      web.Count(u.CacheReadInputTokens, u.JSON.CacheReadInputTokens.Valid()),
		CacheWrites: web.Count(u.CacheCreationInputTokens, u.CacheCreationInputTokens != 0),
		Output:      int(u.OutputTokens),
		Thinking:    web.Count(u.OutputTokensDetails.ThinkingTokens, u.OutputTokensDetails.JSON.ThinkingTokens.Valid()),
	}
}
