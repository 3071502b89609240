package acts_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/models/internal/acts"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func frame(unit replies.Unit) replies.Frame {
	size := geom.Size{W: 2000, H: 500}
	return replies.Frame{Unit: unit, Picture: size, Seen: size}
}

func words(actions []action.InPicture) string {
	var all []string
	for _, a := range actions {
		text := string(a.Kind)
		for _, p := range []*geom.PicturePoint{a.At, a.To} {
			if p != nil {
				text += fmt.Sprintf(" %g,%g", p.X, p.Y)
			}
		}
		for _, part := range []any{[2]int{a.DX, a.DY}, a.Text, a.Keys, a.Seconds, a.Window} {
			if shown := fmt.Sprint(part); shown != "" && shown != "0" && shown != "[0 0]" {
				text += " " + shown
			}
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

func call(name, arguments string) string {
	return fmt.Sprintf(`{"name":%q,"arguments":%s}`, name, arguments)
}

var readable = map[string]string{
	`{"id":3,"action":"click","x":30,"y":40,"usage":{"input_tokens":5}}`: "click 30,40",
	`{"action":"click","x":0,"y":0,"text":"Save"}`:                       "click 0,0",
	`{"action":"right-click","x":30,"y":40,"keys":"ctrl"}`:               "right-click 30,40 ctrl",
	`{"action":"drag","x":1,"y":2,"to_x":3,"to_y":4}`:                    "drag 1,2 3,4",
	`{"action":"scroll","x":1,"y":2,"dx":-2}`:                            "scroll 1,2 [-2 0]",
	`{"action":"type","text":"a {\"action\":\"done\"}\r\n"}`:             "type a {\"action\":\"done\"}\n",
	`{"action":"key","keys":["ctrl","s"]}`:                               "key ctrl+s",
	`{"action":"look","window":2}`:                                       "look 2",
	`{"action":"Give_Up"}`:                                               "give-up",
	`{"actions":[{"action":"wait"},{"action":"done"}]}`:                  "wait; done",
	"I [will] click.\n```json\n[{\"action\":\"wait\"}]\n```":             "wait",
	`<think>{"action":"done"}</think>{"action":"wait"}`:                  "wait",
	`I shall say {"action":"done"}. So: {"action":"done"}`:               "done",

	// Claude
	call("left_click", `{"coordinate":[30,40],"text":"shift"}`):                                        "click 30,40 shift",
	call("left_click", `{}`):                                                                           "click",
	call("computer", `{"action":"left_click_drag","start_coordinate":[1,2],"coordinate":[3,4]}`):       "drag 1,2 3,4",
	call("scroll", `{"coordinate":[1,2],"scroll_direction":"up","scroll_amount":5}`):                   "scroll 1,2 [0 -5]",
	call("key", `{"text":"Down","repeat":3}`):                                                          "key Down Down Down",
	call("wait", `{"duration":2}`):                                                                     "wait 2",
	call("screenshot", `{}`):                                                                           "wait 0.1",
	call("triple_click", `{"coordinate":[1,2]}`) + "\n" + call("screenshot", `{}`):                     "triple-click 1,2",
	"<tool_call>" + call("computer_use", `{"action":"scroll","pixels":-300}`) + "</tool_call>":         "scroll [0 3]",
	"<tool_call>" + call("computer_use", `{"action":"terminate","status":"failure"}`) + "</tool_call>": "give-up",

	// OpenAI
	call("click", `{"type":"click","button":"wheel","x":1,"y":2}`):       "middle-click 1,2",
	call("drag", `{"path":[{"x":1,"y":2},{"x":9,"y":9},{"x":3,"y":4}]}`): "drag 1,2 3,4",
	call("scroll", `{"x":1,"y":2,"scroll_x":0,"scroll_y":20}`):           "scroll 1,2 [0 1]",
	call("keypress", `{"keys":["CTRL","A"]}`):                            "key CTRL+A",

	// Gemini
	call("drag_and_drop", `{"start_x":1,"start_y":2,"end_x":3,"end_y":4}`):                           "drag 1,2 3,4",
	call("drag_and_drop", `{"x":1,"y":2,"destination_x":3,"destination_y":4}`):                       "drag 1,2 3,4",
	call("scroll", `{"x":1,"y":2,"direction":"right","magnitude_in_pixels":500}`):                    "scroll 1,2 [5 0]",
	call("type", `{"text":"a","press_enter":true}`):                                                  "type a\n",
	call("type_text_at", `{"x":1,"y":2,"text":"a"}`):                                                 "click 1,2; key ctrl+a delete; type a\n",
	call("type_text_at", `{"x":1,"y":2,"text":"a","press_enter":false,"clear_before_typing":false}`): "click 1,2; type a",

	// UI-TARS
	"Thought: (5, 6) is wrong.\nAction: left_double(start_box='<|box_start|>(30,40)<|box_end|>')": "double-click 30,40",
	"Action: drag(start_point='<point>1 2</point>', end_point='<point>3 4</point>')":              "drag 1,2 3,4",
	`Action: type(content='it\'s\n')`: "type it's\n",
	"Action: hotkey(key='ctrl c')":    "key ctrl+c",
	"Action: finished(content='ok')":  "done",
}

func TestEveryVocabularyGivesTheSameActions(t *testing.T) {
	for reply, want := range readable {
		if got, err := acts.Read(reply, frame(replies.Pixels)); err != nil || words(got) != want {
			t.Errorf("%s: got %q, %v; want %q", reply, words(got), err, want)
		}
	}
}

func TestEveryPointIsInTheModelsUnit(t *testing.T) {
	for reply, want := range map[string]string{
		`{"action":"drag","x":100,"y":200,"to_x":500,"to_y":1000}`:                        "drag 200,100 1000,500",
		call("left_click_drag", `{"start_coordinate":[200,100],"coordinate":[1000,500]}`): "drag 200,100 1000,500",
	} {
		if got, err := acts.Read(reply, frame(replies.ThousandthsYX)); err != nil || words(got) != want {
			t.Errorf("%s: got %q, %v; want %q", reply, words(got), err, want)
		}
	}
}

func TestABadReplySaysWhyAndKeepsWhatCameBefore(t *testing.T) {
	for _, c := range []struct{ reply, before, why string }{
		{"Click at (30, 40)", "", "no action"},
		{`{"x":30,"y":40}`, "", "no action"},
		{`<think>{"action":"done"}`, "", "reasoning"},
		{`{"action":"click"}`, "", "needs x and y"},
		{`{"action":"double-click","x":1}`, "", "two numbers"},
		{`{"action":"click","x":"1","y":2}`, "", "cannot be a JSON string"},
		{`{"action":"click","x":1,"y":2,"button":"back"}`, "", "no button"},
		{`{"action":"drag","x":1,"y":2}`, "", "to_x"},
		{`{"action":"drag","to_x":1,"to_y":2}`, "", "needs x and y"},
		{`{"action":"scroll","x":1,"y":2,"dy":500}`, "", "notches at most"},
		{`{"action":"type","text":"a\u001b"}`, "", "control character"},
		{`{"action":"wait","seconds":3600}`, "", "seconds at most"},
		{`{"action":"key","text":"a","repeat":1000000000}`, "", "at most 100"},
		{`{"actions":[{"action":"click",x:1},{"action":"done"}]}`, "", "broken"},
		{`Either {"action":"done"} or {"action":"give-up"}`, "", "several answers"},
		{`[{"action":"wait"},{"action":"fly"},{"action":"done"}]`, "wait", `no action "fly"`},
		{`[{"action":"wait"},{"x":1},{"action":"done"}]`, "wait", "no action"},
	} {
		got, err := acts.Read(c.reply, frame(replies.Pixels))
		if words(got) != c.before || err == nil || !strings.Contains(err.Error(), c.why) {
			t.Errorf("%s: got %q, %v; want %q and %q", c.reply, words(got), err, c.before, c.why)
		}
	}
}

func FuzzRead(f *testing.F) {
	for reply := range readable {
		f.Add(reply)
	}
	f.Add(strings.Repeat("[{", 50000))
	f.Fuzz(func(t *testing.T, reply string) {
		actions, err := acts.Read(reply, frame(replies.Thousandths))
		if err == nil && len(actions) == 0 {
			t.Error("no action, and no reason")
		}
		for _, a := range actions {
			if err := a.Check(); err != nil {
				t.Errorf("%+v was read: %v", a, err)
			}
		}
	})
}
