// Package anthropic asks Anthropic's Claude models.
package anthropic

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

// defaultMaxOutput stands in for the limit that the API insists on.
const defaultMaxOutput = 4096

type provider struct {
	messages sdk.MessageService
	model    string
}

// New returns the provider of a model at baseURL. It sends key, which may be
// empty, and never one from the environment.
func New(model, baseURL, key string) (chat.Provider, error) {
	// Unlike a whole client, a service by itself reads nothing from the environment.
	options := []option.RequestOption{
		option.WithBaseURL(baseURL),
		option.WithHTTPClient(web.Client),
		option.WithMaxRetries(0),
	}
	if key != "" {
		options = append(options, option.WithAPIKey(key))
	}
	return provider{sdk.NewMessageService(options...), model}, nil
}

func (p provider) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	picture := r.Picture()
	var blocks []sdk.ContentBlockParamUnion
	if picture.Data != nil {
		ctx, picture.Data = web.Attach(ctx, picture.Data)
		encoded := base64.StdEncoding.EncodeToString(picture.Data)
		blocks = append(blocks, sdk.NewImageBlockBase64(picture.MediaType(), encoded))
	}
	ctx, response := web.KeepResponse(ctx)
	message, err := p.messages.New(ctx, sdk.MessageNewParams{
		Model:        p.model,
		MaxTokens:    int64(cmp.Or(r.MaxOutput, defaultMaxOutput)),
		OutputConfig: sdk.OutputConfigParam{Effort: sdk.OutputConfigEffort(r.Thinking)},
		Messages:     []sdk.MessageParam{sdk.NewUserMessage(append(blocks, sdk.NewTextBlock(r.Question()))...)},
	})
	if err != nil {
		return focus.Reply{}, response.Fault(err)
	}
	reply, err := replyOf(message)
	if err != nil {
		return reply, response.Fault(err)
	}
	return reply, nil
}

var finishes = map[sdk.StopReason]focus.Finish{
	"": "", "end_turn": "", "stop_sequence": "", "tool_use": "",
	"max_tokens": focus.CutOff, "model_context_window_exceeded": focus.CutOff, "pause_turn": focus.CutOff,
	"refusal": focus.Blocked,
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
