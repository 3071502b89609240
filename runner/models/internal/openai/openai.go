// Package openai asks OpenAI's models, and any server with the same Chat
// Completions API: vLLM, llama.cpp, Ollama and others.
package openai

import (
	"context"
	"encoding/base64"
	"strings"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/shared"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

type provider struct {
	completions sdk.ChatCompletionService
	model       string
	official    bool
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
	return provider{
		completions: sdk.NewChatCompletionService(options...),
		model:       model,
		official:    strings.HasPrefix(baseURL, "https://api.openai.com/"),
	}, nil
}

func (p provider) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	picture := r.Picture()
	var parts []sdk.ChatCompletionContentPartUnionParam
	if picture.Data != nil {
		ctx, picture.Data = web.Attach(ctx, picture.Data)
		url := "data:" + picture.MediaType() + ";base64," + base64.StdEncoding.EncodeToString(picture.Data)
		image := sdk.ChatCompletionContentPartImageImageURLParam{URL: url, Detail: r.Detail}
		parts = append(parts, sdk.ImageContentPart(image))
	}
	parts = append(parts, sdk.TextContentPart(r.Question()))
	params := sdk.ChatCompletionNewParams{
		Model:           p.model,
		ReasoningEffort: shared.ReasoningEffort(r.Thinking),
		Messages:        []sdk.ChatCompletionMessageParamUnion{sdk.UserMessage(parts)},
	}
	if r.Temperature != nil {
		params.Temperature = sdk.Float(*r.Temperature)
	}
	// OpenAI's newer models refuse the older field, and Ollama reads only that one.
	if r.MaxOutput > 0 && p.official {
		params.MaxCompletionTokens = sdk.Int(int64(r.MaxOutput))
	} else if r.MaxOutput > 0 {
		params.MaxTokens = sdk.Int(int64(r.MaxOutput))
	}
	ctx, response := web.KeepResponse(ctx)
	completion, err := p.completions.New(ctx, params)
	if err != nil {
		return focus.Reply{}, response.Fault(err)
	}
	reply, err := replyOf(completion)
	if err != nil {
		return reply, response.Fault(err)
	}
	return reply, nil
}
