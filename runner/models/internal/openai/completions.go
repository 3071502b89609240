package openai

import (
	"context"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/shared"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

// complete asks through the Chat Completions API.
func (p provider) complete(ctx context.Context, r chat.Request, call *web.Call) (focus.Reply, error) {
	completion, err := p.completions.New(ctx, p.completionParams(r, call))
	if err != nil {
		return focus.Reply{}, call.Fault(err)
	}
	reply, err := replyOf(completion)
	if err != nil {
		return reply, call.Fault(err)
	}
	return reply, nil
}

func (p provider) completionParams(r chat.Request, call *web.Call) sdk.ChatCompletionNewParams {
	params := sdk.ChatCompletionNewParams{Model: p.model, ReasoningEffort: shared.ReasoningEffort(r.Thinking)}
	if r.System != "" {
		params.Messages = append(params.Messages, sdk.SystemMessage(r.System))
	}
	for _, turn := range r.Turns {
		params.Messages = append(params.Messages, messageOf(turn, r.Detail, call))
	}
	if r.Temperature != nil {
		params.Temperature = sdk.Float(*r.Temperature)
	}
	if r.MaxOutput > 0 && p.newerLimit {
		params.MaxCompletionTokens = sdk.Int(int64(r.MaxOutput))
	} else if r.MaxOutput > 0 {
		params.MaxTokens = sdk.Int(int64(r.MaxOutput))
	}
	if r.Schema != nil {
		schema := shared.ResponseFormatJSONSchemaJSONSchemaParam{Name: schemaName, Schema: r.Schema}
		schema.Strict = sdk.Bool(isStrict(r.Schema))
		params.ResponseFormat.OfJSONSchema = &shared.ResponseFormatJSONSchemaParam{JSONSchema: schema}
	}
	for _, tool := range r.Tools {
		params.Tools = append(params.Tools, completionTool(tool))
	}
	return params
}

func messageOf(turn prompts.Turn, detail string, call *web.Call) sdk.ChatCompletionMessageParamUnion {
	if turn.Role == prompts.Assistant {
		return sdk.AssistantMessage(turn.Text())
	}
	var parts []sdk.ChatCompletionContentPartUnionParam
	for _, part := range turn.Parts {
		if part.Text != "" {
			parts = append(parts, sdk.TextContentPart(part.Text))
			continue
		}
		image := sdk.ChatCompletionContentPartImageImageURLParam{URL: dataURL(part.Image, call), Detail: detail}
		parts = append(parts, sdk.ImageContentPart(image))
	}
	return sdk.UserMessage(parts)
}

func completionTool(tool prompts.Tool) sdk.ChatCompletionToolUnionParam {
	function := shared.FunctionDefinitionParam{Name: tool.Name}
	function.SetExtraFields(map[string]any{"parameters": tool.Parameters}) // the SDK's map would sort its keys
	if tool.Description != "" {
		function.Description = sdk.String(tool.Description)
	}
	if tool.Strict {
		function.Strict = sdk.Bool(true)
	}
	return sdk.ChatCompletionFunctionTool(function)
}
