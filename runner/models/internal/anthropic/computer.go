package anthropic

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/computer"
	"github.com/focusbench/focusbench/scenarios/screen"
)

const (
	toolset  = "computer_toolset_20260801"
	toolName = "computer"
)

// Computers are the types of Claude's computer-use tool, the newest first.
var Computers = []string{toolset, "computer_20251124", "computer_20250124"}

// betas holds the header that each older tool needs.
var betas = map[string]string{
	"computer_20251124": "computer-use-2025-11-24",
	"computer_20250124": "computer-use-2025-01-24",
}

var idleActions = []string{"screenshot", "wait", "mouse_move"}

// A conversation is an exchange in which Claude has its computer-use tool.
type conversation struct {
	*exchange
	picture screen.File
}

// withComputer declares the tool without zoom, whose true answer needs more pixels than a request has.
func withComputer(e *exchange, r chat.Request) conversation {
	if r.Computer == toolset {
		tool := sdk.ComputerToolset20260801Param{}
		tool.Configs.Zoom.Enabled = sdk.Bool(false)
		if r.Stage == focus.Act { // no action stands for these
			tool.Configs.CursorPosition.Enabled = sdk.Bool(false)
			tool.Configs.HoldKey.Enabled = sdk.Bool(false)
			tool.Configs.LeftMouseDown.Enabled = sdk.Bool(false)
			tool.Configs.LeftMouseUp.Enabled = sdk.Bool(false)
		}
		e.params.Tools = append(e.params.Tools, sdk.ToolUnionParam{OfComputerToolset20260801: &tool})
		return conversation{e, r.Picture()}
	}
	// The older tools differ only in their type. The SDK has them only among its beta copies of every type.
	tool := sdk.BetaToolComputerUse20250124Param{DisplayWidthPx: int64(r.Size.W), DisplayHeightPx: int64(r.Size.H)}
	tool.SetExtraFields(map[string]any{"type": r.Computer})
	e.params.Tools = append(e.params.Tools, param.Override[sdk.ToolUnionParam](tool))
	e.options = append(e.options, option.WithHeader("anthropic-beta", betas[r.Computer]))
	return conversation{e, r.Picture()}
}

func (c conversation) Send(ctx context.Context) (computer.Turn, error) {
	reply, err := c.send(ctx)
	turn := computer.Turn{Reply: reply, Native: c.answer}
	if err != nil {
		return turn, err
	}
	for _, use := range toolUses(c.answer) {
		turn.Actions = append(turn.Actions, actionOf(use))
	}
	return turn, nil
}

func toolUses(message *sdk.Message) []sdk.ContentBlockUnion {
	isOther := func(block sdk.ContentBlockUnion) bool { return block.Type != "tool_use" }
	return slices.DeleteFunc(slices.Clone(message.Content), isOther)
}

func actionOf(use sdk.ContentBlockUnion) computer.Action {
	action := computer.Action{Name: use.Name, Arguments: use.Input}
	var input struct {
		Action     string
		Coordinate []*float64
		// Text and Key name keys to hold down.
		Text, Key string
	}
	if json.Unmarshal(use.Input, &input) != nil {
		return action
	}
	if use.Name == toolName {
		action.Name = cmp.Or(input.Action, toolName)
	}
	action.Idle = slices.Contains(idleActions, action.Name)
	hasPoint := len(input.Coordinate) == 2 && !slices.Contains(input.Coordinate, nil)
	if action.Name == "left_click" && hasPoint && input.Text == "" && input.Key == "" {
		action.Click = &computer.Point{X: *input.Coordinate[0], Y: *input.Coordinate[1]}
	}
	return action
}

// ShowAgain gives the picture to each screenshot, and to the last call, which saves a turn.
func (c conversation) ShowAgain() {
	uses := toolUses(c.answer)
	var results []sdk.ContentBlockParamUnion
	for i, use := range uses {
		content := sdk.NewTextBlock("OK")
		if i == len(uses)-1 || actionOf(use).Name == "screenshot" {
			content = sdk.NewImageBlockBase64(c.picture.MediaType(), c.call.AttachBase64(c.picture))
		}
		results = append(results, toolResult(use, content))
	}
	c.params.Messages = append(c.params.Messages, c.answer.ToParam(), sdk.NewUserMessage(results...))
}
