// Package openai asks OpenAI's models, directly or on Azure, and any server with
// the same Chat Completions or Responses API: vLLM, llama.cpp, Ollama and others.
package openai

import (
	"context"
	"regexp"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/responses"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/computer"
	"github.com/focusbench/focusbench/runner/models/internal/names"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// schemaName is the name that both APIs want for a reply's schema.
const schemaName = "answer"

// refusesMaxTokens matches GPT-5 and later, and the o-series. Azure's "gpt-35" is GPT-3.5.
var refusesMaxTokens = regexp.MustCompile(`^(gpt-([5-9]|[12]\d)|o\d)\b`)

type provider struct {
	completions sdk.ChatCompletionService
	responses   responses.ResponseService
	model       string
	// newerLimit chooses max_completion_tokens. OpenAI's newer models refuse max_tokens, and Ollama reads only that.
	newerLimit bool
}

// Options returns the options for any of the SDK's services. Unlike a whole
// client, a service by itself reads nothing from the environment.
func Options(server web.Server) []option.RequestOption {
	options := []option.RequestOption{
		option.WithBaseURL(server.URL),
		option.WithHTTPClient(server.Client()),
		option.WithMaxRetries(0),
	}
	if server.Key != "" {
		options = append(options, option.WithAPIKey(server.Key))
	}
	if server.Key != "" && server.APIVersion != "" { // Azure's dated APIs read a key only here
		options = append(options, option.WithHeader(azureKeyHeader, server.Key))
	}
	return options
}

// New returns the provider of a model at server.
func New(model string, server web.Server) (chat.Provider, error) {
	p := newProvider(model, server, Options(server))
	p.newerLimit = !server.Custom || isAzure(server) || refusesMaxTokens.MatchString(names.Plain(model))
	return p, nil
}

func newProvider(model string, server web.Server, options []option.RequestOption) provider {
	return provider{
		completions: sdk.NewChatCompletionService(options...),
		responses:   responses.NewResponseService(append(options, option.WithBaseURL(responsesURL(server)))...),
		model:       model,
	}
}

func (p provider) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	ctx, call := web.Begin(ctx, r)
	switch {
	case r.Computer != "":
		return computer.Ask(ctx, p.withComputer(r, call), r)
	case r.API == chat.Responses:
		return p.newExchange(r, call).send(ctx)
	}
	return p.complete(ctx, r, call)
}

func dataURL(picture screen.File, call *web.Call) string {
	return "data:" + picture.MediaType() + ";base64," + call.AttachBase64(picture)
}
