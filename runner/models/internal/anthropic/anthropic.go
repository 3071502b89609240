// Package anthropic asks Anthropic's Claude models.
package anthropic

import (
	"cmp"
	"context"
	"time"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/computer"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

const (
	// defaultMaxOutput stands in for the limit that the API insists on.
	defaultMaxOutput = 4096
	// sdkTimeout is the SDK's own limit on a request.
	sdkTimeout = 10 * time.Minute
)

type provider struct {
	messages sdk.MessageService
	model    string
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
	return options
}

// New returns the provider of a model at server.
func New(model string, server web.Server) (chat.Provider, error) {
	return provider{sdk.NewMessageService(Options(server)...), model}, nil
}

func (p provider) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	ctx, call := web.Begin(ctx, r)
	e := &exchange{messages: p.messages, call: call, params: paramsOf(p.model, r, call)}
	if r.Computer != "" {
		return computer.Ask(ctx, withComputer(e, r), r)
	}
	return e.send(ctx)
}

// An exchange is a request, and the answer that it last got.
type exchange struct {
	messages sdk.MessageService
	call     *web.Call
	params   sdk.MessageNewParams
	options  []option.RequestOption
	answer   *sdk.Message
}

func (e *exchange) send(ctx context.Context) (reply focus.Reply, err error) {
	e.answer, err = e.messages.New(ctx, e.params, append(e.options, timeoutOf(ctx))...)
	if err != nil {
		return reply, e.call.Fault(err)
	}
	reply, err = replyOf(e.answer)
	if err != nil {
		return reply, e.call.Fault(err)
	}
	return reply, nil
}

// timeoutOf returns a timeout no shorter than ctx's. Given none, the SDK refuses a high limit on output.
func timeoutOf(ctx context.Context) option.RequestOption {
	deadline, _ := ctx.Deadline()
	return option.WithRequestTimeout(max(sdkTimeout, time.Until(deadline)))
}

// paramsOf passes schemas as JSON, because the SDK's maps would sort their keys.
func paramsOf(model string, r chat.Request, call *web.Call) sdk.MessageNewParams {
	params := sdk.MessageNewParams{
		Model:        model,
		MaxTokens:    int64(cmp.Or(r.MaxOutput, defaultMaxOutput)),
		OutputConfig: sdk.OutputConfigParam{Effort: sdk.OutputConfigEffort(r.Thinking)},
	}
	if r.System != "" {
		params.System = []sdk.TextBlockParam{{Text: r.System}}
	}
	params.Messages = messagesOf(r.Turns, call)
	if r.Stage == focus.Act {
		cache(&params)
	}
	if r.Schema != nil {
		params.OutputConfig.Format.SetExtraFields(map[string]any{"schema": r.Schema})
	}
	for _, tool := range r.Tools {
		params.Tools = append(params.Tools, toolOf(tool))
	}
	return params
}

func messageOf(turn prompts.Turn, call *web.Call) sdk.MessageParam {
	var blocks []sdk.ContentBlockParamUnion
	for _, part := range turn.Parts {
		if part.Text != "" {
			blocks = append(blocks, sdk.NewTextBlock(part.Text))
		} else {
			blocks = append(blocks, sdk.NewImageBlockBase64(part.Image.MediaType(), call.AttachBase64(part.Image)))
		}
	}
	if turn.Role == prompts.Assistant {
		return sdk.NewAssistantMessage(blocks...)
	}
	return sdk.NewUserMessage(blocks...)
}

func toolOf(tool prompts.Tool) sdk.ToolUnionParam {
	declared := sdk.ToolParam{Name: tool.Name, InputSchema: param.Override[sdk.ToolInputSchemaParam](tool.Parameters)}
	if tool.Description != "" {
		declared.Description = sdk.String(tool.Description)
	}
	if tool.Strict {
		declared.Strict = sdk.Bool(true)
	}
	return sdk.ToolUnionParam{OfTool: &declared}
}
