package gemini

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"google.golang.org/genai"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/computer"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

const browser = "computer_use_browser"

// Computers are Gemini's computer-use tool for a desktop, and its older one for a browser.
var Computers = []string{"computer_use", browser}

var (
	// idleActions includes opening the browser, with which the older set asks for a first screenshot.
	idleActions  = []string{"take_screenshot", "wait", "move", "open_web_browser", "wait_5_seconds", "hover_at"}
	clickActions = []string{"click", "click_at"}
	// clickArguments are all that a plain click has.
	clickArguments = []string{"x", "y", "intent", "safety_decision"}
)

func computerTool(kind string) *genai.Tool {
	environment := genai.EnvironmentDesktop
	if kind == browser {
		environment = genai.EnvironmentBrowser
	}
	return &genai.Tool{ComputerUse: &genai.ComputerUse{Environment: environment}}
}

// needsConsent reports whether a call comes with a safety decision that does not plainly allow it.
func needsConsent(call *genai.FunctionCall) bool {
	stated := call.Args["safety_decision"]
	safety, _ := stated.(map[string]any)
	decision, _ := safety["decision"].(string)
	return stated != nil && decision != "regular" && decision != "allowed"
}

func explanationOf(call *genai.FunctionCall) string {
	safety, _ := call.Args["safety_decision"].(map[string]any)
	explanation, _ := safety["explanation"].(string)
	return cmp.Or(explanation, "a safety decision")
}

// A conversation is an exchange in which Gemini has its computer-use tool.
type conversation struct {
	*exchange
	request chat.Request
}

func (c conversation) Send(ctx context.Context) (computer.Turn, error) {
	reply, err := c.send(ctx)
	turn := computer.Turn{Reply: reply, Native: c.answer}
	if err != nil {
		return turn, err
	}
	for _, call := range callsIn(c.answer) {
		turn.Actions = append(turn.Actions, actionOf(call))
		if needsConsent(call) {
			turn.Consent = explanationOf(call)
		}
	}
	return turn, nil
}

func actionOf(call *genai.FunctionCall) computer.Action {
	arguments, _ := json.Marshal(call.Args) // they came as JSON
	action := computer.Action{Name: call.Name, Arguments: arguments, Idle: slices.Contains(idleActions, call.Name)}
	if isPlainClick(call) {
		action.Click = computer.PointIn(arguments)
	}
	return action
}

func isPlainClick(call *genai.FunctionCall) bool {
	for name := range call.Args {
		if !slices.Contains(clickArguments, name) {
			return false
		}
	}
	return slices.Contains(clickActions, call.Name)
}

// ShowAgain sends the model's turn back unchanged, which keeps its thought signatures.
func (c conversation) ShowAgain() {
	shown := prompts.Turn{Parts: []prompts.Part{{Image: c.request.Picture()}}}
	c.contents = append(c.contents, c.answer.Candidates[0].Content, responsesTo(c.answer, shown, c.request, c.call))
}
