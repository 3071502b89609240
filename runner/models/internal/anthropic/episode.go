package anthropic

import (
	sdk "github.com/anthropics/anthropic-sdk-go/v2"

	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

// skipped is the result that Claude is trained to get for a call after one that failed.
const skipped = "Not executed: an earlier computer action in this turn failed."

// messagesOf gives a turn of Claude's own back as it came, and answers its calls in the next.
func messagesOf(turns []prompts.Turn, call *web.Call) []sdk.MessageParam {
	var messages []sdk.MessageParam
	var uses []sdk.ContentBlockUnion
	for _, turn := range turns {
		if answer, isOwn := turn.Native.(*sdk.Message); isOwn {
			messages = append(messages, answer.ToParam())
			uses = toolUses(answer)
			continue
		}
		message := messageOf(turn, call)
		if len(uses) > 0 {
			message = sdk.NewUserMessage(resultsOf(uses, turn.Outcome, message.OfUser.Content)...)
		}
		messages = append(messages, message)
		uses = nil
	}
	return messages
}

// resultsOf puts blocks in the result of the last call. A failed result takes only text, so then they follow it.
func resultsOf(uses []sdk.ContentBlockUnion, outcome prompts.Outcome, blocks []sdk.ContentBlockParamUnion) []sdk.ContentBlockParamUnion {
	var results []sdk.ContentBlockParamUnion
	for i, use := range uses {
		switch {
		case outcome.Failed(i):
			result := toolResult(use, sdk.NewTextBlock(outcome.Text(i, skipped)))
			result.OfToolResult.IsError = sdk.Bool(true)
			results = append(results, result)
		case i == len(uses)-1:
			return append(results, toolResult(use, blocks...))
		default:
			results = append(results, toolResult(use, sdk.NewTextBlock("OK")))
		}
	}
	return append(results, blocks...)
}

func toolResult(use sdk.ContentBlockUnion, blocks ...sdk.ContentBlockParamUnion) sdk.ContentBlockParamUnion {
	result := sdk.ToolResultBlockParam{ToolUseID: use.ID}
	for _, block := range blocks {
		result.Content = append(result.Content, sdk.ToolResultBlockParamContentUnion{OfText: block.OfText, OfImage: block.OfImage})
	}
	if use.ToolsetName != "" {
		result.ToolsetName = sdk.String(use.ToolsetName)
	}
	return sdk.ContentBlockParamUnion{OfToolResult: &result}
}

// cache has the whole request cached for the next turn. The tools and the first
// words get a mark of their own, which still holds when old pictures are dropped.
func cache(params *sdk.MessageNewParams) {
	params.CacheControl = sdk.NewCacheControlEphemeralParam()
	if first := params.Messages[0].OfUser.Content[0].OfText; first != nil {
		first.CacheControl = sdk.NewCacheControlEphemeralParam()
	}
}
