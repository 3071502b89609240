package models_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
)

// recorded returns the files of other projects' recorded responses that match pattern.
func recorded(t *testing.T, pattern string) map[string][]byte {
	t.Helper()
	public := os.Getenv("FOCUSBENCH_PUBLIC")
	if public == "" {
		t.Skip("set FOCUSBENCH_PUBLIC to the folder of public files")
	}
	paths, _ := filepath.Glob(filepath.Join(public, "provider-replies", pattern))
	if len(paths) == 0 {
		t.Fatalf("%s has no provider-replies/%s", public, pattern)
	}
	files := map[string][]byte{}
	for _, path := range paths {
		var err error
		if files[strings.TrimSuffix(filepath.Base(path), ".json")], err = os.ReadFile(path); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestConformanceOfRecordedResponses(t *testing.T) {
	severities := map[string]chat.Severity{
		"bad-key": chat.Fatal, "unknown-model": chat.Fatal, "per-minute-retryinfo": chat.Throttled,
		"prompt-too-long": chat.Rejected, "unsupported-value": chat.Rejected,
	}
	finishes := map[string]focus.Finish{
		"gemini-max-tokens-no-parts": focus.CutOff, "gemini-max-tokens-partial-text": focus.CutOff,
		"gemini-safety-empty-content": focus.Blocked, "gemini-vertex-prompt-blocked": focus.Blocked,
	}
	for name, data := range recorded(t, "recorded/*.json") {
		var file struct {
			Status int
			Body   json.RawMessage
		}
		if err := json.Unmarshal(data, &file); err != nil {
			t.Fatal(err)
		}
		provider, rest, _ := strings.Cut(strings.Replace(name, "ollama", "openai", 1), "-")
		spec := models.Spec{Model: provider + ":m"}
		if strings.HasPrefix(rest, "responses") {
			spec.API = chat.Responses
		}
		e := &exchange{status: file.Status, body: string(file.Body)}
		got, err := e.connect(t, spec).Locate(t.Context(), query)
		fault, failed := errors.AsType[*chat.Fault](err)
		if file.Status != 200 {
			if !failed || fault.Severity != severities[rest[4:]] || (fault.Delay > 0) != (file.Status == 429) {
				t.Errorf("%s: got %#v", name, err)
			}
			continue
		}
		if u := got.Reply.Usage; failed || got.Reply.Finish != finishes[name] || total(u) != statedTotal(t, file.Body) {
			t.Errorf("%s: finish %q, tokens %s, %v", name, got.Reply.Finish, counts(u), err)
		}
	}
}

func total(u *focus.Usage) int {
	if u == nil {
		return 0
	}
	return u.Input + u.Output
}

// statedTotal returns the total that the provider itself gave. Anthropic gives only the parts.
func statedTotal(t *testing.T, body []byte) int {
	var stated struct {
		UsageMetadata struct{ TotalTokenCount int }
		Usage         struct {
			Total  int `json:"total_tokens"`
			Input  int `json:"input_tokens"`
			Output int `json:"output_tokens"`
		}
	}
	if err := json.Unmarshal(body, &stated); err != nil {
		t.Fatal(err)
	}
	return cmp.Or(stated.UsageMetadata.TotalTokenCount, stated.Usage.Total, stated.Usage.Input+stated.Usage.Output)
}

func TestConformanceOfMalformedGeminiResponses(t *testing.T) {
	for name, data := range recorded(t, "mock-gemini/*.json") {
		var refusal struct{ Error struct{ Code int } }
		_ = json.Unmarshal(data, &refusal)
		e := &exchange{status: max(200, refusal.Error.Code), body: string(data)}
		got, err := e.connect(t, models.Spec{Model: "gemini:m"}).Locate(t.Context(), query)
		whole := errors.Is(err, focus.ErrUnparsable) && got.Reply.Finish == ""
		if err == nil || whole != (strings.Contains(name, "success") && !strings.Contains(name, "empty")) {
			t.Errorf("%s: got %+v, %v", name, got.Reply, err)
		}
	}
}
