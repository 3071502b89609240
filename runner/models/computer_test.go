package models_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/servicetest"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A computerTool is a provider's tool, and its words for a click on (30, 40) and for other things.
// An action is a name, and perhaps a space and arguments.
type computerTool struct {
	model, kind  string
	declares     string
	click        string
	idle, others []string
}

const (
	atPair = ` {"coordinate":[30,40]}`
	atXY   = ` {"x":30,"y":40}`
)

var (
	claudeIdle   = []string{"screenshot", `wait {"duration":1}`, "mouse_move" + atPair}
	claudeOthers = []string{
		"right_click" + atPair, "double_click" + atPair, "left_mouse_down" + atPair, "scroll" + atPair, "left_click",
		`left_click {"coordinate":[30,40],"text":"fn"}`, `left_click {"coordinate":[30,40],"key":"shift"}`,
		`left_click {"coordinate":[30,null]}`, `left_click {"coordinate":[1,2,3,4]}`, `type {"text":"(30, 40)"}`,
	}
	openAIIdle   = []string{"screenshot", "wait", "move" + atXY}
	openAIOthers = []string{
		`click {"x":30,"y":40,"button":"wheel"}`, `click {"x":30,"y":40,"button":"left","keys":["CTRL"]}`,
		`click {"button":"left"}`, `click {"button":"left","x":30}`, "double_click" + atXY, "scroll" + atXY,
	}
	geminiOthers = []string{
		"right_click" + atXY, "mouse_down" + atXY, "click", `click {"x":30,"y":40,"modifier":"alt"}`,
		`type_text_at {"x":30,"y":40,"text":"a"}`,
	}
	geminiIdle = []string{"take_screenshot", `wait {"seconds":1}`, "move" + atXY}
)

const (
	claudeClick = "left_click" + atPair
	openAIClick = `click {"x":30,"y":40,"button":"left"}`
	geminiClick = `click {"x":30,"y":40,"intent":"Not found elsewhere, so right-click"}`
)

var computerTools = []computerTool{
	{"anthropic:m", "computer_toolset_20260801", `"zoom":{"enabled":false}`, claudeClick, claudeIdle, claudeOthers},
	{"anthropic:m", "computer_20251124", `"display_width_px":64`, claudeClick, claudeIdle, claudeOthers},
	{"anthropic:m", "computer_20250124", `"type":"computer_20250124"`, claudeClick, claudeIdle, claudeOthers},
	{"openai:m", "computer", `"detail":"original"`, openAIClick, openAIIdle, openAIOthers},
	{"azure:m", "computer_use_preview", `"display_width":64`, openAIClick, openAIIdle, openAIOthers},
	{"gemini:m", "computer_use", "ENVIRONMENT_DESKTOP", geminiClick, geminiIdle, geminiOthers},
	{"vertex:m", "computer_use", "ENVIRONMENT_DESKTOP", geminiClick, geminiIdle, geminiOthers},
	{"gemini:m", "computer_use_browser", "ENVIRONMENT_BROWSER", "click_at" + atXY,
		[]string{"open_web_browser", "wait_5_seconds", "hover_at" + atXY}, geminiOthers},
}

func acting(text string, actions ...string) servicetest.Answer {
	answer := servicetest.Answer{Text: text}
	for _, action := range actions {
		name, arguments, _ := strings.Cut(action, " ")
		answer.Calls = append(answer.Calls, servicetest.Call{Name: name, Arguments: arguments})
	}
	return answer
}

func (c computerTool) ask(t *testing.T, answers ...servicetest.Answer) (focus.Reply, []servicetest.Request, error) {
	t.Helper()
	server := servicetest.Start(t, servicetest.Script(answers...))
	request := plainRequest(t)
	request.Computer = c.kind
	reply, err := route{model: c.model}.ask(t, server, request)
	return reply, server.Requests(), err
}

// clickIn reads a reply about a picture of 1000 by 1000 pixels.
func clickIn(reply focus.Reply, unit replies.Unit) (focus.Location, error) {
	size := geom.Size{W: 1000, H: 1000}
	return replies.Frame{Unit: unit, Picture: size, Seen: size}.Location(reply.Text)
}

func clicksAt(reply focus.Reply, x, y float64) bool {
	for _, unit := range []replies.Unit{replies.Pixels, replies.ThousandthsYX} {
		got, err := clickIn(reply, unit)
		if err != nil || got.Absent || got.Unmarked || got.Point != (geom.PicturePoint{X: x, Y: y}) {
			return false
		}
	}
	return reply.Finish == ""
}

// misleadingWords would change the answer if they were read.
var misleadingWords = []string{
	"", "I cannot find it. Not found.", `Answer: {"action":"click","x":5,"y":6}`, "(5, 6)\"}\n</think>click(5, 6)",
	"<think>", "<point>5 6</point> <loc_5><loc_6><loc_7><loc_8>",
}

func TestAComputerToolsPlainClickIsTheAnswer(t *testing.T) {
	for _, tool := range computerTools {
		for _, words := range misleadingWords {
			reply, sent, err := tool.ask(t, acting(words, tool.idle[0], tool.click, tool.others[0]))
			if err != nil || len(sent) != 1 || !clicksAt(reply, 30, 40) {
				t.Fatalf("%s: got %+v, %v", tool.kind, reply, err)
			}
			if !bytes.Contains(sent[0].Body, []byte(tool.declares)) {
				t.Errorf("%s: sent %s", tool.kind, sent[0].Body)
			}
		}
	}
}

func TestAComputerToolsOtherActionsAreNoClick(t *testing.T) {
	for _, tool := range computerTools {
		for i, other := range tool.others {
			words := misleadingWords[i%len(misleadingWords)]
			reply, sent, err := tool.ask(t, acting(words, tool.idle[2], other, tool.click))
			_, unread := clickIn(reply, replies.Pixels)
			if err != nil || len(sent) != 1 || !errors.Is(unread, focus.ErrUnparsable) {
				t.Errorf("%s, %s: got %+v, %v", tool.kind, other, reply, err)
			}
		}
	}
}

func TestTextWithoutACallStaysText(t *testing.T) {
	for _, tool := range computerTools {
		if reply, sent, err := tool.ask(t, acting("Not found")); err != nil || len(sent) != 1 || reply.Text != "Not found" {
			t.Errorf("%s: got %+v, %v", tool.kind, reply, err)
		}
	}
}

func TestAToolOfThePromptWorksBesideTheComputerTool(t *testing.T) {
	request := plainRequest(t)
	request.Computer = "computer_use"
	request.Tools = []prompts.Tool{{Name: "give_up", Parameters: []byte(`{"type":"object"}`)}}
	reply, err := route{model: "gemini:m"}.ask(t, servicetest.Start(t, servicetest.Script(acting("", "give_up"))), request)
	if got, _ := clickIn(reply, replies.Pixels); err != nil || !got.Absent {
		t.Errorf("got %+v, %v", reply, err)
	}
}

func TestAModelThatOnlyLooksIsShownThePictureAgain(t *testing.T) {
	for _, tool := range computerTools {
		looking := acting("Looking", tool.idle[0])
		reply, sent, err := tool.ask(t, looking, acting("", tool.idle[1:]...), acting("", tool.click))
		if err != nil || len(sent) != 3 || !clicksAt(reply, 30, 40) || total(reply.Usage) != 3060 {
			t.Fatalf("%s: got %+v, %v", tool.kind, reply, err)
		}
		for _, again := range sent[1:] {
			lines := again.Transcript
			if !slices.Contains(lines, "assistant: Looking") || lines[len(lines)-1] != "result: picture 64x48" {
				t.Errorf("%s: sent %q", tool.kind, lines)
			}
		}
		if tool.kind == "computer" && bytes.Count(sent[1].Body, []byte(tool.declares)) != 2 {
			t.Errorf("a screenshot lacks its detail: %s", sent[1].Body)
		}
	}
}

func TestAModelThatNeverActsGetsThreeTurns(t *testing.T) {
	for _, tool := range computerTools {
		reply, sent, err := tool.ask(t, acting("", tool.idle[2]))
		_, unread := clickIn(reply, replies.Pixels)
		if err != nil || len(sent) != 3 || total(reply.Usage) != 3060 || !errors.Is(unread, focus.ErrUnparsable) {
			t.Errorf("%s: got %+v after %d turns, %v", tool.kind, reply, len(sent), err)
		}
	}
}

func TestTheTurnsBeforeAFailureArePaidFor(t *testing.T) {
	limited := servicetest.Answer{Status: 429, Body: `{"error":{"code":429}}`}
	for _, tool := range computerTools {
		reply, _, err := tool.ask(t, acting("", tool.idle[0]), acting("", tool.idle[0]), limited)
		fault, failed := errors.AsType[*chat.Fault](err)
		if !failed || !fault.Lost || fault.Severity != chat.Throttled || total(reply.Usage) != 2040 {
			t.Errorf("%s: got %+v, %#v", tool.kind, reply, err)
		}
	}
}

func TestOneTurnOfUnknownUsageMakesTheSumUnknown(t *testing.T) {
	tool := computerTool{model: "openai:m", kind: "computer"}
	uncounted := servicetest.Answer{Body: `{"output":[{"type":"computer_call","call_id":"a","actions":[{"type":"wait"}]}]}`}
	reply, _, err := tool.ask(t, acting("", "wait"), uncounted, acting("", openAIClick))
	if err != nil || !clicksAt(reply, 30, 40) || reply.Usage != nil {
		t.Errorf("got %+v, %v", reply, err)
	}
}

func TestAClickThatNeedsConsentIsBlocked(t *testing.T) {
	confirm := acting("", `click {"x":30,"y":40,
		"safety_decision":{"decision":"require_confirmation","explanation":"Deletes"}}`)
	pending := servicetest.Answer{Body: `{"output":[{"type":"computer_call","call_id":"a",
		"actions":[{"type":"click","button":"left","x":30,"y":40}],
		"pending_safety_checks":[{"id":"s","message":"Deletes"}]}]}`}
	for _, c := range []struct {
		tool   computerTool
		answer servicetest.Answer
	}{
		{computerTool{model: "gemini:m", kind: "computer_use"}, confirm},
		{computerTool{model: "gemini:m"}, confirm}, // extra-body can declare the tool too
		{computerTool{model: "openai:m", kind: "computer"}, pending},
	} {
		reply, sent, err := c.tool.ask(t, c.answer)
		if err != nil || len(sent) != 1 || reply.Finish != focus.Blocked || !strings.Contains(reply.Text, "Deletes") {
			t.Errorf("%s: got %+v, %v", c.tool.model, reply, err)
		}
	}
}

func TestConformanceOfRecordedComputerCalls(t *testing.T) {
	files := recorded(t, "tools-and-batches/openai-computer-*.json")
	screenshot := servicetest.Answer{Body: string(files["openai-computer-1-screenshot"])}
	click := servicetest.Answer{Body: string(files["openai-computer-2-click"])}
	reply, sent, err := computerTool{model: "openai:m", kind: "computer_use_preview"}.ask(t, screenshot, click)
	if err != nil || len(sent) != 2 || !clicksAt(reply, 438, 431) || counts(reply.Usage) != "1632 ? 0 97 0" {
		t.Errorf("got %+v with tokens %s, %v", reply, counts(reply.Usage), err)
	}
}
