package protocol_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/protocol"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestQuestions(t *testing.T) {
	picture := screen.File{Data: []byte("abc"), Format: "png"}
	instructed := prompts.Plain("Where?", picture)
	instructed.System = "Be brief."
	instructed.Schema = json.RawMessage(`{"type":"object"}`)
	instructed.Tools = []prompts.Tool{{Name: "click", Parameters: json.RawMessage(`{}`)}}
	fewShot := prompts.Prompt{Turns: []prompts.Turn{
		{Role: prompts.User, Parts: []prompts.Part{{Image: screen.File{Data: []byte("def"), Format: "jpeg"}}}},
		{Role: prompts.Assistant, Parts: []prompts.Part{{Text: "1, 2"}}},
		{Role: prompts.User, Parts: []prompts.Part{{Text: "Where?"}, {Image: picture, Asked: true}}},
	}}
	windows := screen.Windows{
		{ID: 40, Title: "Notes", Class: "Editor", Type: screen.Normal, Frame: geom.ScreenBox{X: 1, Y: 2, W: 3, H: 4}},
		{ID: 50, Type: screen.Dialog, Focused: true, Modal: true, Parent: 40},
	}
	const (
		words = `{"stage":"locate","command":"Save","prompt":"Where?","width":8,"height":6`
		image = `"media_type":"image/png","image":"YWJj"`
	)
	for _, c := range []struct {
		prompt  prompts.Prompt
		windows screen.Windows
		want    string
	}{
		{prompts.Plain("Where?", picture), nil, image},
		{instructed, nil, image +
			`,"system":"Be brief.","schema":{"type":"object"},"tools":[{"name":"click","parameters":{}}]`},
		{fewShot, nil, image + `,"messages":[{"role":"user","content":[{"media_type":"image/jpeg","image":"ZGVm"}]},` +
			`{"role":"assistant","content":[{"text":"1, 2"}]},{"role":"user","content":[{"text":"Where?"},{` + image + `}]}]`},
		{prompts.Plain("Where?", screen.File{}), windows, `"windows":[` +
			`{"number":1,"title":"","class":"","type":"dialog","frame":{"x":0,"y":0,"w":0,"h":0},` +
			`"focused":true,"modal":true,"parent":2},` +
			`{"number":2,"title":"Notes","class":"Editor","type":"normal","frame":{"x":1,"y":2,"w":3,"h":4},` +
			`"focused":false,"modal":false,"parent":null}]`},
	} {
		r := chat.Request{Stage: focus.Locate, Command: "Save", Size: geom.Size{W: 8, H: 6}}
		r.Prompt = c.prompt
		r.Windows = c.windows
		question, err := protocol.QuestionOf(r, protocol.Inline)
		if err != nil {
			t.Fatal(err)
		}
		want := words + "," + c.want + "}"
		if got, err := json.Marshal(question); err != nil || string(got) != want {
			t.Errorf("got  %s, %v\nwant %s", got, err, want)
		}
	}
}

func TestRead(t *testing.T) {
	for line, want := range map[string]string{
		`{"id": 7, "x": 1}`:                  `7 {"id": 7, "x": 1} <nil>`,
		"\ufeff" + `{"id":"a","reply":"no"}`: `"a" no <nil>`,
		`{"id": 7, "error": "busy"}`:         `7  the agent failed: busy`,
		`{"id": null}`:                       `not an object with an "id"`,
		`[7]`:                                `not an object with an "id"`,
		`{"id": 7`:                           `not JSON: unexpected end of JSON input`,
	} {
		r, err := protocol.Read(line)
		got := fmt.Sprintf("%s %s %v", r.ID, r.Reply.Text, r.Err)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`{"id": 7, "reply": "no", "usage": {"input_tokens": 1.5}}`)
	f.Fuzz(func(t *testing.T, line string) {
		r, err := protocol.Read(line)
		if err == nil && (!json.Valid(r.ID) || r.Err != nil && r.Reply.Text != "") {
			t.Errorf("got %+v", r)
		}
	})
}

func TestUsageUnderOtherNamesIsNeverZero(t *testing.T) {
	for written, want := range map[string]*focus.Usage{
		`{"input_tokens": 30, "output_tokens": 2, "cached_tokens": 10}`: {Input: 30, Output: 2, Cached: new(10)},
		`{"prompt_tokens": 30, "completion_tokens": 2}`:                 {Input: 30, Output: 2},
		`{"promptTokenCount": 30}`:                                      nil,
		`{}`:                                                            nil,
		`null`:                                                          nil,
	} {
		got, err := protocol.Read(`{"id": 1, "x": 1, "y": 1, "usage": ` + written + `}`)
		if err != nil || !reflect.DeepEqual(got.Reply.Usage, want) {
			t.Errorf("%s: got %+v, %v", written, got.Reply.Usage, err)
		}
	}
}
