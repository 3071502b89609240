package openai

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/openai/openai-go/v3/responses"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/computer"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const (
	previewTool  = "computer_use_preview"
	computerCall = "computer_call"
	functionCall = "function_call"
)

// Computers are the types of OpenAI's computer-use tool, the newest first.
var Computers = []string{"computer", previewTool}

var idleActions = []string{"screenshot", "wait", "move"}

// A conversation is an exchange in which the model has OpenAI's computer-use tool.
type conversation struct {
	*exchange
	request chat.Request
}

func (p provider) withComputer(r chat.Request, call *web.Call) conversation {
	if r.Computer != previewTool {
		r.Detail = cmp.Or(r.Detail, "original") // at any other, the pixels that it answers in may not be those sent
	}
	e := p.newExchange(r, call)
	// Nothing is stored, so a later turn has to bring the model's reasoning back.
	e.params.Include = []responses.ResponseIncludable{responses.ResponseIncludableReasoningEncryptedContent}
	tool := responses.ToolUnionParam{OfComputer: &responses.ComputerToolParam{}}
	if r.Computer == previewTool {
		const environment = responses.ComputerUsePreviewToolEnvironmentLinux
		tool = responses.ToolParamOfComputerUsePreview(int64(r.Size.H), int64(r.Size.W), environment)
		e.params.Truncation = responses.ResponseNewParamsTruncationAuto
	}
	e.params.Tools = append(e.params.Tools, tool)
	return conversation{e, r}
}

func (c conversation) Send(ctx context.Context) (computer.Turn, error) {
	reply, err := c.send(ctx)
	turn := computer.Turn{Reply: reply, Native: c.answer}
	if err != nil {
		return turn, err
	}
	for _, item := range c.answer.Output {
		turn.Actions = append(turn.Actions, actionsOf(item)...)
		for _, check := range item.PendingSafetyChecks {
			turn.Consent = cmp.Or(check.Message, check.Code, "a safety check")
		}
	}
	return turn, nil
}

// actionsOf returns what an item of a response asks for, if it is a call.
func actionsOf(item responses.ResponseOutputItemUnion) []computer.Action {
	switch {
	case item.Type == functionCall:
		return []computer.Action{{Name: item.Name, Arguments: []byte(item.Arguments.OfString)}}
	case item.Type != computerCall:
		return nil
	case len(item.Actions) == 0:
		return []computer.Action{actionOf([]byte(item.JSON.Action.Raw()))}
	}
	var actions []computer.Action
	for _, action := range item.Actions {
		actions = append(actions, actionOf([]byte(action.RawJSON())))
	}
	return actions
}

func actionOf(arguments []byte) computer.Action {
	var stated struct {
		Type, Button string
		Keys         []string
	}
	if json.Unmarshal(arguments, &stated) != nil {
		return computer.Action{Name: computerCall, Arguments: arguments}
	}
	action := computer.Action{Name: stated.Type, Arguments: arguments, Idle: slices.Contains(idleActions, stated.Type)}
	if stated.Type == "click" && cmp.Or(stated.Button, "left") == "left" && len(stated.Keys) == 0 {
		action.Click = computer.PointIn(arguments)
	}
	return action
}

// ShowAgain sends every item back as it came.
func (c conversation) ShowAgain() {
	items := &c.params.Input.OfInputItemList
	*items = append(*items, answered(c.answer, c.request.Picture(), c.request.Detail, c.call)...)
}
