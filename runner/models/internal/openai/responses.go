package openai

import (
	"cmp"
	"context"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	"github.com/openai/openai-go/v3/shared"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

// An exchange is a request to the Responses API, and the answer that it last got.
type exchange struct {
	service responses.ResponseService
	call    *web.Call
	params  responses.ResponseNewParams
	answer  *responses.Response
}

// newExchange passes schemas as extra fields, because the SDK's maps would sort their keys.
func (p provider) newExchange(r chat.Request, call *web.Call) *exchange {
	params := responses.ResponseNewParams{
		Model:     p.model,
		Store:     sdk.Bool(false), // screenshots are not to be kept
		Reasoning: shared.ReasoningParam{Effort: shared.ReasoningEffort(r.Thinking)},
	}
	if r.System != "" {
		params.Instructions = sdk.String(r.System)
	}
	params.Input.OfInputItemList = itemsOf(r, call)
	if r.Temperature != nil {
		params.Temperature = sdk.Float(*r.Temperature)
	}
	if r.MaxOutput > 0 {
		params.MaxOutputTokens = sdk.Int(int64(r.MaxOutput))
	}
	if r.Schema != nil {
		format := responses.ResponseFormatTextJSONSchemaConfigParam{Name: schemaName, Strict: sdk.Bool(isStrict(r.Schema))}
		format.SetExtraFields(map[string]any{"schema": r.Schema})
		params.Text.Format.OfJSONSchema = &format
	}
	for _, tool := range r.Tools {
		params.Tools = append(params.Tools, functionTool(tool))
	}
	return &exchange{service: p.responses, call: call, params: params}
}

func (e *exchange) send(ctx context.Context) (reply focus.Reply, err error) {
	e.answer, err = e.service.New(ctx, e.params)
	if err != nil {
		return reply, e.call.Fault(err)
	}
	reply, err = replyOfResponse(e.answer)
	if err != nil {
		return reply, e.call.Fault(err)
	}
	return reply, nil
}

func itemOf(turn prompts.Turn, detail string, call *web.Call) responses.ResponseInputItemUnionParam {
	if turn.Role == prompts.Assistant {
		return responses.ResponseInputItemParamOfMessage(turn.Text(), responses.EasyInputMessageRoleAssistant)
	}
	var parts responses.ResponseInputMessageContentListParam
	for _, part := range turn.Parts {
		if part.Text != "" {
			parts = append(parts, responses.ResponseInputContentParamOfInputText(part.Text))
			continue
		}
		image := responses.ResponseInputContentParamOfInputImage(responses.ResponseInputImageDetail(cmp.Or(detail, "auto")))
		image.OfInputImage.ImageURL = sdk.String(dataURL(part.Image, call))
		parts = append(parts, image)
	}
	return responses.ResponseInputItemParamOfMessage(parts, responses.EasyInputMessageRoleUser)
}

func functionTool(tool prompts.Tool) responses.ToolUnionParam {
	function := responses.FunctionToolParam{Name: tool.Name, Strict: sdk.Bool(tool.Strict)}
	function.SetExtraFields(map[string]any{"parameters": tool.Parameters})
	if tool.Description != "" {
		function.Description = sdk.String(tool.Description)
	}
	return responses.ToolUnionParam{OfFunction: &function}
}
