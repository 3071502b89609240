package models_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/png"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/servicetest"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A route is a way to a model.
type route struct {
	model string
	api   chat.API
}

var everyRoute = []route{
	{model: "anthropic:m"}, {model: "gemini:m"}, {model: "vertex:m"},
	{model: "openai:m"}, {model: "openai:m", api: chat.Responses},
	{model: "azure:m"}, {model: "azure:m", api: chat.Responses},
}

// pointSchema has its keys in an order that sorting would change.
const pointSchema = `{"type":"object","properties":{"y":{"type":"number"},"x":{"type":"number"}},` +
	`"required":["y","x"],"additionalProperties":false}`

func blankPicture(t *testing.T, w, h int) screen.File {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, w, h))); err != nil {
		t.Fatal(err)
	}
	return screen.File{Data: file.Bytes(), Format: "png"}
}

func plainRequest(t *testing.T) chat.Request {
	t.Helper()
	return chat.Request{Prompt: prompts.Plain("Save", blankPicture(t, 64, 48)), Size: geom.Size{W: 64, H: 48}}
}

func saying(t *testing.T, text string, extra ...string) *servicetest.Server {
	return servicetest.Start(t, servicetest.Script(servicetest.Answer{Text: text}), extra...)
}

func providerOf(t *testing.T, spec models.Spec) chat.Provider {
	t.Helper()
	provider, err := spec.Connect(io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	return provider
}

func (r route) ask(t *testing.T, server *servicetest.Server, request chat.Request) (focus.Reply, error) {
	t.Helper()
	request.API = r.api
	return providerOf(t, models.Spec{Model: r.model, BaseURL: server.URL}).Ask(t.Context(), request)
}

// sent returns the request as the service got it, which must take it.
func (r route) sent(t *testing.T, request chat.Request, extra ...string) servicetest.Request {
	t.Helper()
	server := saying(t, "(3, 4)", extra...)
	reply, err := r.ask(t, server, request)
	if err != nil || reply.Text != "(3, 4)" || total(reply.Usage) != 1020 {
		t.Fatalf("%v: got %+v, %v", r, reply, err)
	}
	return server.Requests()[0]
}

func TestAWholePromptArrivesInItsOrder(t *testing.T) {
	first := blankPicture(t, 10, 10)
	asked := blankPicture(t, 640, 480)
	prompt := prompts.Prompt{System: "Be brief", Turns: []prompts.Turn{
		{Role: prompts.User, Parts: []prompts.Part{{Image: first}, {Text: "Open"}, {Image: first}}},
		{Role: prompts.Assistant, Parts: []prompts.Part{{Text: "(1, 2)"}}},
		{Role: prompts.User, Parts: []prompts.Part{{Text: "Save <it>"}, {Image: asked, Asked: true}}},
		{Role: prompts.Assistant, Parts: []prompts.Part{{Text: "("}}},
	}}
	want := []string{
		"system: Be brief", "user: picture 10x10", "user: Open", "user: picture 10x10", "assistant: (1, 2)",
		"user: Save <it>", "user: picture 640x480", "assistant: (",
	}
	for _, route := range everyRoute {
		got := route.sent(t, chat.Request{Prompt: prompt})
		if !slices.Equal(got.Transcript, want) {
			t.Errorf("%v: sent %q", route, got.Transcript)
		}
		if !slices.EqualFunc(got.Pictures, [][]byte{first.Data, first.Data, asked.Data}, bytes.Equal) {
			t.Errorf("%v: the pictures changed on their way", route)
		}
	}
}

func TestSchemasKeepTheOrderOfTheirKeys(t *testing.T) {
	request := plainRequest(t)
	request.Schema = json.RawMessage(pointSchema)
	request.Tools = []prompts.Tool{
		{Name: "click", Description: "Clicks once", Parameters: request.Schema, Strict: true},
		{Name: "give_up", Parameters: json.RawMessage(`{"type":"object"}`)},
	}
	for _, route := range everyRoute {
		body := string(route.sent(t, request).Body)
		if strings.Count(body, pointSchema) != 2 || !strings.Contains(body, "Clicks once") {
			t.Errorf("%v: sent %s", route, body)
		}
	}
}

func TestACallToAToolOfThePromptKeepsItsName(t *testing.T) {
	answer := servicetest.Answer{Calls: []servicetest.Call{{Name: "click", Arguments: `{"x":3,"y":4}`}}}
	for _, route := range everyRoute {
		reply, err := route.ask(t, servicetest.Start(t, servicetest.Script(answer)), plainRequest(t))
		if err != nil || reply.Text != `{"name":"click","arguments":{"x":3,"y":4}}` {
			t.Errorf("%v: got %q, %v", route, reply.Text, err)
		}
	}
}

func TestOpenAIEnforcesOnlyASchemaThatItCan(t *testing.T) {
	withX := func(x string) string {
		return `{"type":"object","properties":{"x":` + x + `},"required":["x"],"additionalProperties":false}`
	}
	for schema, strict := range map[string]bool{
		pointSchema: true,
		withX(`{"type":["integer","null"],"minimum":0}`):              true,
		withX(`{"anyOf":[{"type":"null"},` + pointSchema + `]}`):      true,
		withX(`{"type":"array","items":` + pointSchema + `}`):         true,
		withX(`{"type":"array"}`):                                     false,
		withX(`{"oneOf":[{"type":"null"}]}`):                          false,
		withX(`{"type":"integer","default":0}`):                       false,
		withX(`{"type":"object","properties":{"y":{"type":"null"}}}`): false,
		strings.Replace(pointSchema, `["y","x"]`, `["y"]`, 1):         false,
		strings.Replace(pointSchema, "false", "true", 1):              false,
		`{"type":"array","items":{"type":"number"}}`:                  false,
	} {
		request := plainRequest(t)
		request.Schema = json.RawMessage(schema)
		for _, api := range []chat.API{chat.Completions, chat.Responses} {
			body := route{"openai:m", api}.sent(t, request).Body
			if bytes.Contains(body, []byte(`"strict":true`)) != strict {
				t.Errorf("%s: sent %s", api, body)
			}
		}
	}
}

func TestExtraBodyAndHeadersWin(t *testing.T) {
	request := plainRequest(t)
	request.ExtraBody = `{"grammar":{"z":1,"a":2}}`
	request.Header = http.Header{"x-team": {"blue"}, "User-Agent": {"mine"}}
	for _, route := range everyRoute {
		got := route.sent(t, request, "grammar")
		if !bytes.Contains(got.Body, []byte(`"grammar":{"z":1,"a":2}`)) || len(got.Pictures) != 1 {
			t.Errorf("%v: sent %s", route, got.Body)
		}
		if got.Header.Get("X-Team") != "blue" || !slices.Equal(got.Header["User-Agent"], []string{"mine"}) {
			t.Errorf("%v: sent %v", route, got.Header)
		}
	}
}

func TestExtraBodyThatRemovesThePictureIsFatal(t *testing.T) {
	request := plainRequest(t)
	request.ExtraBody = `{"messages":[],"contents":null,"input":"Save"}`
	for _, route := range everyRoute {
		_, err := route.ask(t, saying(t, ""), request)
		if !errors.Is(err, focus.ErrFatal) || !strings.HasPrefix(err.Error(), "extra-body removes a picture") {
			t.Errorf("%v: got %v", route, err)
		}
	}
}

func TestEachServerGetsTheLimitThatItReads(t *testing.T) {
	request := plainRequest(t)
	request.MaxOutput = 64_000
	for route, field := range map[route]string{
		{model: "anthropic:claude-opus-5-5"}:     "max_tokens",
		{model: "openai:qwen3-vl:8b"}:            "max_tokens",
		{model: "openai:openai/gpt-oss-20b"}:     "max_tokens",
		{model: "openai:gpt-4o"}:                 "max_tokens",
		{model: "openai:gpt-35-turbo"}:           "max_tokens",
		{model: "openai:openai/gpt-5.4-mini"}:    "max_completion_tokens",
		{model: "openai:gpt-6-luna"}:             "max_completion_tokens",
		{model: "openai:o4-mini"}:                "max_completion_tokens",
		{model: "azure:clicker"}:                 "max_completion_tokens",
		{model: "openai:m", api: chat.Responses}: "max_output_tokens",
	} {
		if body := route.sent(t, request).Body; !bytes.Contains(body, []byte(`"`+field+`":64000`)) {
			t.Errorf("%v: sent %s", route, body)
		}
	}
}

func TestResponsesAreNotStored(t *testing.T) {
	request := plainRequest(t)
	request.Settings = chat.Settings{Detail: "low", Thinking: "none", Temperature: new(0.0)}
	body := route{"openai:m", chat.Responses}.sent(t, request).Body
	for _, want := range []string{`"store":false`, `"detail":"low"`, `"effort":"none"`, `"temperature":0`} {
		if !bytes.Contains(body, []byte(want)) {
			t.Errorf("%s lacks %s", body, want)
		}
	}
}

func TestAModelsOwnFailureIsPaidForAndNotRetried(t *testing.T) {
	const (
		tokens = `"usage":{"input_tokens":7,"output_tokens":2},"usageMetadata":{"promptTokenCount":9}}`
		says   = `"output":[{"type":"message","content":[{"type":"output_text","text":"(3, 4)"}]}],`
	)
	responses := route{"openai:m", chat.Responses}
	for _, c := range []struct {
		route  route
		body   string
		finish focus.Finish
	}{
		{route{model: "anthropic:m"}, `"stop_reason":"schema_enforcement_failed","content":[],`, "malformed"},
		{route{model: "gemini:m"}, `"candidates":[{"finishReason":"MALFORMED_FUNCTION_CALL"}],`, "malformed"},
		{route{model: "gemini:m"}, `"candidates":[{"finishReason":"UNEXPECTED_TOOL_CALL"}],`, "malformed"},
		{responses, says + `"status":"incomplete","incomplete_details":{"reason":"max_output_tokens"},`, focus.CutOff},
		{responses, says + `"status":"incomplete","incomplete_details":{"reason":"content_filter"},`, focus.Blocked},
		{responses, `"output":[{"type":"message","content":[{"type":"refusal","refusal":"No"}]}],`, focus.Blocked},
	} {
		server := servicetest.Start(t, servicetest.Script(servicetest.Answer{Body: "{" + c.body + tokens}))
		reply, err := c.route.ask(t, server, plainRequest(t))
		if err != nil || reply.Finish != c.finish || total(reply.Usage) != 9 {
			t.Errorf("%s: got %+v, %v", c.body, reply, err)
		}
	}
}

func TestAResponseThatFailedIsAFault(t *testing.T) {
	for _, c := range []struct {
		body, says string
		severity   chat.Severity
	}{
		{`{"status":"failed","error":{"code":"server_error","message":"it broke"},"output":[]}`, "it broke", chat.Transient},
		{`{"status":"failed","error":{"code":"invalid_image","message":"unreadable"}}`, "unreadable", chat.Rejected},
		{`{"status":"in_progress","output":[]}`, "in_progress", chat.Transient},
		{`{"status":"incomplete","output":[]}`, "incomplete", chat.Transient},
		{`{}`, "not a response", chat.Transient},
		{`null`, "not a response", chat.Transient},
	} {
		server := servicetest.Start(t, servicetest.Script(servicetest.Answer{Body: c.body}))
		_, err := route{"openai:m", chat.Responses}.ask(t, server, plainRequest(t))
		fault, failed := errors.AsType[*chat.Fault](err)
		if !failed || fault.Severity != c.severity || !fault.Lost || !strings.Contains(fault.Message, c.says) {
			t.Errorf("%s: got %#v", c.body, err)
		}
	}
}
