package models_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

var query = focus.Query{Command: "Save", Picture: focus.Whole(screen.FromImage(image.NewRGBA(image.Rect(0, 0, 1920,
	1080)), nil))}

// An exchange is a loopback server with one answer, and the request that it last got.
type exchange struct {
	status  int
	header  http.Header
	body    string
	request atomic.Pointer[string]
	count   atomic.Int64
}

func (e *exchange) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	e.request.Store(new(fmt.Sprint(r.URL, r.Header, string(body))))
	e.count.Add(1)
	for name, values := range e.header {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(e.status)
	_, _ = io.WriteString(w, e.body)
}

// connect returns the model that spec names, through its real SDK, served by e.
func (e *exchange) connect(t *testing.T, spec models.Spec) *chat.Model {
	t.Helper()
	server := httptest.NewServer(e)
	t.Cleanup(server.Close)
	spec.BaseURL = server.URL
	m := spec.Describe(models.Options{})
	var err error
	if m.Provider, err = spec.Connect(io.Discard); err != nil {
		t.Fatal(err)
	}
	return m
}

// counts prints input, image, cached, output and thinking tokens, with ? for unknown.
func counts(u *focus.Usage) string {
	if u == nil {
		return "none"
	}
	var words []string
	for _, n := range []*int{&u.Input, u.Image, u.Cached, &u.Output, u.Thinking} {
		if words = append(words, "?"); n != nil {
			words[len(words)-1] = fmt.Sprint(*n)
		}
	}
	return strings.Join(words, " ")
}

// The same call in each provider's terms: 1,200 tokens in, 200 of them cached, and 50 out, 30 of them thinking.
var sameCall = map[string]struct {
	body, counts string
	settings     chat.Settings
	sends        []string
}{
	"gemini:gemini-3.8-flash": {
		`{"modelVersion":"v7","candidates":[{"finishReason":"STOP","content":{"parts":[{"thought":true,"text":"{\"x\""},{"text":"[500,750]"}]}}],
		"usageMetadata":{"promptTokenCount":1200,"cachedContentTokenCount":200,"candidatesTokenCount":20,"thoughtsTokenCount":30,
		"promptTokensDetails":[{"modality":"IMAGE","tokenCount":1100},{"modality":"TEXT","tokenCount":100}]}}`,
		"1200 1100 200 50 30", chat.Settings{Detail: "low", Thinking: "minimal"},
		[]string{"/models/gemini-3.8-flash:generateContent", `"mediaResolution":"MEDIA_RESOLUTION_LOW"`,
			`"thinkingLevel":"MINIMAL"`, "thousandths"},
	},
	"openai:gpt-4o": { // sees 1365x768
		`{"model":"v7","choices":[{"finish_reason":"stop","message":{"content":"(1023.75, 384)"}}],"usage":{"prompt_tokens":1200,
		"completion_tokens":50,"prompt_tokens_details":{"cached_tokens":200},"completion_tokens_details":{"reasoning_tokens":30}}}`,
		"1200 ? 200 50 30", chat.Settings{Detail: "high", MaxOutput: 99},
		[]string{"/chat/completions", `"detail":"high"`, `"max_tokens":99`, "data:image/png;base64,", "1365 pixels wide"},
	},
	"anthropic:claude-haiku-4-5": { // sees 1456x819
		`{"model":"v7","stop_reason":"end_turn","content":[{"type":"thinking","thinking":"(1,2)"},{"type":"text","text":"(1092, 409.5)"}],
		"usage":{"input_tokens":900,"cache_creation_input_tokens":100,"cache_read_input_tokens":200,"output_tokens":50,"output_tokens_details":{"thinking_tokens":30}}}`,
		"1200 ? 200 50 30", chat.Settings{Thinking: "low"},
		[]string{"/v1/messages", `"effort":"low"`, "1456 pixels wide"},
	},
}

func TestProvidersAgreeOnPointsAndTokens(t *testing.T) {
	for name, c := range sameCall {
		e := &exchange{status: 200, body: c.body}
		got, err := e.connect(t, models.Spec{Model: name, Settings: c.settings}).Locate(t.Context(), query)
		if err != nil || got.Point != (geom.PicturePoint{X: 1440, Y: 540}) || counts(got.Reply.Usage) != c.counts ||
			got.Reply.Version != "v7" {
			t.Errorf("%s: got %v with tokens %s from %q, %v", name, got.Point, counts(got.Reply.Usage),
				got.Reply.Version, err)
			continue
		}
		for _, want := range c.sends {
			if !strings.Contains(*e.request.Load(), want) {
				t.Errorf("%s: the request lacks %s", name, want)
			}
		}
	}
}

func TestThePictureArrivesWhole(t *testing.T) {
	for name, c := range sameCall {
		e := &exchange{status: 200, body: c.body}
		provider := e.connect(t, models.Spec{Model: name}).Provider
		for _, data := range []string{"a", "ab", strings.Repeat("\xff\xfe\xfb", 50_000)} {
			_, err := provider.Ask(t.Context(),
				chat.Request{Prompt: prompts.Plain("Save", screen.File{Data: []byte(data), Format: "png"})})
			want := base64.StdEncoding.EncodeToString([]byte(data)) + `"`
			if sent := *e.request.Load(); err != nil || !strings.Contains(sent, `"data":"`+want) &&
				!strings.Contains(sent, "base64,"+want) {
				t.Errorf("%s: a picture of %d bytes went as %.900s; %v", name, len(data), sent, err)
			}
		}
	}
}

func TestAKeyGoesToAnotherHostOnlyWhenNamed(t *testing.T) {
	for _, variable := range []string{"GEMINI_API_KEY", "GOOGLE_API_KEY", "OPENAI_API_KEY", "OPENAI_ORG_ID",
		"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"} {
		t.Setenv(variable, "providers-secret")
	}
	t.Setenv("MY_KEY", "servers-secret")
	for name, c := range sameCall {
		for _, keyEnv := range []string{"", "MY_KEY"} {
			e := &exchange{status: 200, body: c.body}
			if _, err := e.connect(t, models.Spec{Model: name, KeyEnv: keyEnv}).Locate(t.Context(), query); err != nil {
				t.Fatal(err)
			}
			if sent := *e.request.Load(); strings.Contains(sent, "providers-secret") ||
				strings.Contains(sent, "servers-secret") != (keyEnv != "") {
				t.Errorf("%s with api-key-env %q sent %.400s", name, keyEnv, sent)
			}
		}
		elsewhere := &exchange{status: 200}
		server := httptest.NewServer(elsewhere)
		redirect := &exchange{status: 307, header: http.Header{"Location": {server.URL}}}
		_, err := redirect.connect(t, models.Spec{Model: name, KeyEnv: "MY_KEY"}).Locate(t.Context(), query)
		if server.Close(); err == nil || elsewhere.count.Load() > 0 {
			t.Errorf("%s followed a redirect: %v", name, err)
		}
	}
}

func TestFaultsAreClassifiedAndNotRetriedByTheSDKs(t *testing.T) {
	const daily = `{"error":{"code":429,"details":[{"violations":[{"quotaId":"RequestsPerDayPerProject"}]},{"retryDelay":"36s"}]}}`
	for _, c := range []struct {
		model    string
		exchange *exchange
		severity chat.Severity
		delay    time.Duration
	}{
		{"gemini:m", &exchange{status: 503, body: "overloaded"}, chat.Transient, 0},
		{"gemini:m", &exchange{status: 429, body: daily}, chat.Fatal, 0},
		{"gemini:m", &exchange{status: 429, header: http.Header{"Retry-After": {"7"}}, body: `{"error":{"code":429}}`},
			chat.Throttled, 7 * time.Second},
		{"openai:m", &exchange{status: 502, body: "<html>"}, chat.Transient, 0},
		{"openai:m", &exchange{status: 404, body: `{"error":"model not found"}`}, chat.Fatal, 0},
		{"openai:m", &exchange{status: 429, header: http.Header{"Retry-After-Ms": {"1500"}}, body: `{"error":{}}`},
			chat.Throttled, 1500 * time.Millisecond},
		{"openai:m", &exchange{status: 429, body: `{"error":{"code":"insufficient_quota"}}`}, chat.Fatal, 0},
		{"openai:m", &exchange{status: 429, body: `{"error":{"message":"Rate limit exceeded: free-models-per-day"}}`},
			chat.Fatal, 0},
		{"openai:m", &exchange{status: 429, body: `{"detail":"Daily request limit reached"}`}, chat.Fatal, 0},
		{"openai:m", &exchange{status: 429, body: daily}, chat.Fatal, 0},
		{"openai:m", &exchange{status: 429, body: `{"error":"Over 20 requests per minute (of 900 per day)"}`},
			chat.Throttled, 0},
		{"openai:m", &exchange{status: 403, body: `{"error":{"message":"This key requires moderation, and your input was flagged"}}`}, chat.Rejected, 0},
		{"openai:m", &exchange{status: 403, body: `{"error":{"message":"Invalid API key"}}`}, chat.Fatal, 0},
		{"openai:m", &exchange{status: 200, body: `{"error":{"code":402,"message":"Top up"}}`}, chat.Fatal, 0},
		{"anthropic:m", &exchange{status: 529, header: http.Header{"Retry-After": {"3"}}, body: `{"error":{}}`},
			chat.Transient, 3 * time.Second},
		{"anthropic:m", &exchange{status: 401, body: "<html>"}, chat.Fatal, 0},
		{"anthropic:m", &exchange{status: 413, body: `{"error":{}}`}, chat.Rejected, 0},
		{"anthropic:m", &exchange{status: 429,
			body: `{"error":{"details":{"error_code":"enforced_spend_limit_reached"}}}`}, chat.Fatal, 0},
	} {
		_, err := c.exchange.connect(t, models.Spec{Model: c.model}).Locate(t.Context(), query)
		if fault, ok := errors.AsType[*chat.Fault](err); !ok || fault.Severity != c.severity ||
			fault.Delay != c.delay || c.exchange.count.Load() != 1 {
			t.Errorf("%s, %d %s: got %#v after %d requests", c.model, c.exchange.status, c.exchange.body, err,
				c.exchange.count.Load())
		}
	}
}
