// Package openai asks OpenAI's models, and any server with the same Chat
// Completions API: vLLM, llama.cpp, Ollama and others.
package openai

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"regexp"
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
	options := []option.RequestOption{option.WithBaseURL(baseURL), option.WithHTTPClient(web.Client), option.WithMaxRetries(0)}
	if key != "" {
		options = append(options, option.WithAPIKey(key))
	}
	return provider{sdk.NewChatCompletionService(options...), model, strings.HasPrefix(baseURL, "https://api.openai.com/")}, nil
}

func (p provider) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	var parts []sdk.ChatCompletionContentPartUnionParam
	if r.Image.Data != nil {
		ctx, r.Image.Data = web.Attach(ctx, r.Image.Data)
		url := "data:" + r.Image.MediaType() + ";base64," + base64.StdEncoding.EncodeToString(r.Image.Data)
		parts = append(parts, sdk.ImageContentPart(sdk.ChatCompletionContentPartImageImageURLParam{URL: url, Detail: r.Detail}))
	}
	params := sdk.ChatCompletionNewParams{
		Model:           p.model,
		ReasoningEffort: shared.ReasoningEffort(r.Thinking),
		Messages:        []sdk.ChatCompletionMessageParamUnion{sdk.UserMessage(append(parts, sdk.TextContentPart(r.Prompt)))},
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
	ctx, kept := web.KeepResponse(ctx)
	completion, err := p.completions.New(ctx, params)
	if kept.Failed() {
		return focus.Reply{}, kept.Fault(spent)
	} else if err != nil {
		return focus.Reply{}, err
	}
	return replyOf(completion)
}

func replyOf(completion *sdk.ChatCompletion) (focus.Reply, error) {
	if completion == nil || len(completion.Choices) == 0 && !completion.JSON.Usage.Valid() {
		return focus.Reply{}, errors.New("the server's answer is not a chat completion")
	}
	reply := focus.Reply{Version: completion.Model}
	if u := completion.Usage; u.PromptTokens > 0 {
		in, out := u.PromptTokensDetails, u.CompletionTokensDetails
		reply.Usage = &focus.Usage{
			Input: int(u.PromptTokens), Image: web.Count(in.ImageTokens, in.ImageTokens > 0),
			Cached: web.Count(in.CachedTokens, in.JSON.CachedTokens.Valid()),
			Output: int(u.CompletionTokens), Thinking: web.Count(out.ReasoningTokens, out.JSON.ReasoningTokens.Valid()),
		}
	}
	if len(completion.Choices) == 0 {
		return reply, nil
	}
	choice := completion.Choices[0]
	reply.Text = cmp.Or(choice.Message.Content, choice.Message.Refusal)
	for _, call := range choice.Message.ToolCalls { // a server may lift a model's <tool_call> out of its text
		reply.Text += call.Function.Arguments
	}
	switch {
	case choice.FinishReason == "content_filter", choice.Message.Refusal != "":
		reply.Finish = focus.Blocked
	case choice.FinishReason == "length":
		reply.Finish = focus.CutOff
	}
	return reply, nil
}

// spent matches the errors that mean no more calls today.
var spent = regexp.MustCompile(`insufficient_quota|credit_balance_exhausted|_(spend|usage)_limit_exceeded|per day \([RT]PD\)`)
