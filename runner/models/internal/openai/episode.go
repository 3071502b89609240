package openai

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	"image/png"
	"slices"
	"sync"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/packages/param"
	"github.com/openai/openai-go/v3/responses"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// blank answers a call whose picture is no longer sent, since every computer call must have one.
var blank = sync.OnceValue(func() screen.File {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1))) // a buffer takes everything
	return screen.File{Format: "png", Data: file.Bytes()}
})

// itemsOf gives a turn of the model's own back as it came, and answers its calls with the picture of the next.
func itemsOf(r chat.Request, call *web.Call) responses.ResponseInputParam {
	var items responses.ResponseInputParam
	var answer *responses.Response
	for i, turn := range r.Turns {
		if own, isOwn := turn.Native.(*responses.Response); isOwn {
			answer = own
			continue
		}
		if answer != nil {
			items = append(items, answered(answer, turn.Picture(), r.Detail, call)...)
		}
		if r.Computer != "" && r.Episode.ID != "" && i > 0 { // beside the tool, only one message may hold a picture
			turn.Parts = []prompts.Part{{Text: turn.Text()}}
		}
		items = append(items, itemOf(turn, r.Detail, call))
		answer = nil
	}
	return items
}

// answered returns the items of a response, and an output for each call. The last has picture, which may be the zero file.
func answered(answer *responses.Response, picture screen.File, detail string, call *web.Call) responses.ResponseInputParam {
	var items, outputs responses.ResponseInputParam
	for _, item := range answer.Output {
		items = append(items, param.Override[responses.ResponseInputItemUnionParam](json.RawMessage(item.RawJSON())))
	}
	for _, item := range slices.Backward(answer.Output) {
		switch item.Type {
		case computerCall:
			outputs = append(outputs, computerOutput(item, picture, detail, call))
		case functionCall:
			outputs = append(outputs, functionOutput(item, picture, detail, call))
		default:
			continue
		}
		picture = screen.File{}
	}
	slices.Reverse(outputs)
	return append(items, outputs...)
}

// computerOutput acknowledges the call's safety checks. An episode goes on past one only with the user's consent.
func computerOutput(item responses.ResponseOutputItemUnion, picture screen.File, detail string, call *web.Call) responses.ResponseInputItemUnionParam {
	if picture.Data == nil {
		picture = blank()
	}
	shot := responses.ResponseComputerToolCallOutputScreenshotParam{ImageURL: sdk.String(dataURL(picture, call))}
	if detail != "" {
		shot.SetExtraFields(map[string]any{"detail": detail}) // the SDK has no field for it
	}
	output := responses.ResponseInputItemParamOfComputerCallOutput(item.CallID, shot)
	acknowledged := &output.OfComputerCallOutput.AcknowledgedSafetyChecks
	for _, check := range item.PendingSafetyChecks {
		*acknowledged = append(*acknowledged, responses.ResponseInputItemComputerCallOutputAcknowledgedSafetyCheckParam{
			ID: check.ID, Code: sdk.String(check.Code), Message: sdk.String(check.Message),
		})
	}
	return output
}

func functionOutput(item responses.ResponseOutputItemUnion, picture screen.File, detail string, call *web.Call) responses.ResponseInputItemUnionParam {
	parts := responses.ResponseFunctionCallOutputItemListParam{{OfInputText: &responses.ResponseInputTextContentParam{Text: "Noted."}}}
	if picture.Data != nil {
		shown := responses.ResponseInputImageContentParam{
			ImageURL: sdk.String(dataURL(picture, call)),
			Detail:   responses.ResponseInputImageContentDetail(cmp.Or(detail, "auto")),
		}
		parts = append(parts, responses.ResponseFunctionCallOutputItemUnionParam{OfInputImage: &shown})
	}
	output := responses.ResponseInputItemParamOfFunctionCallOutput(parts)
	output.OfFunctionCallOutput.CallID = sdk.String(item.CallID)
	return output
}
