package models_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
)

// fingerprints returns what stands for a model in a variant, and the digest of its request.
func fingerprints(t *testing.T, spec models.Spec) (identity, digest string) {
	t.Helper()
	spec.Model = "openai:gpt-5.4"
	spec = load(t, spec)
	m := spec.Describe(models.Options{})
	r, err := m.Compose(t.Context(), focus.Locate, query)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(spec.Identity(), spec.Prompts().Text()), r.Digest(m.Name)
}

func TestAllThatIsSentIsInTheIdentityAndTheDigest(t *testing.T) {
	prompt := func(text string) models.Spec { return models.Spec{Prompt: writeFile(t, t.TempDir(), "p", text)} }
	long := `{"a":"` + strings.Repeat("x", 200)
	seen := map[string]int{}
	for i, spec := range []models.Spec{
		{},
		{Recipe: "computer-use"},
		{Settings: chat.Settings{API: chat.Responses}},
		{Settings: chat.Settings{ExtraBody: `{"seed":1}`}},
		{Settings: chat.Settings{ExtraBody: `{"eos_token":"<|first|>"}`}},
		{Settings: chat.Settings{ExtraBody: `{"eos_token":"<|second|>"}`}},
		{Settings: chat.Settings{ExtraBody: chat.Patch(long + `1"}`)}},
		{Settings: chat.Settings{ExtraBody: chat.Patch(long + `2"}`)}},
		{Headers: models.Headers{"X-Route": "a"}},
		{Headers: models.Headers{"X-Route": "b"}},
		prompt(`{{.Command}}`),
		prompt(`{{.Command}}{{.Picture}}`),
		prompt(`{{.Command}}{{define "system"}}a{{end}}`),
		prompt(`{{.Command}}{{define "system"}}b{{end}}`),
		prompt(`{{.Command}}{{define "locate.schema"}}{}{{end}}`),
		prompt(`{{.Command}}{{define "locate.tools"}}{"name":"a","parameters":{}}{{end}}`),
		prompt(`Q{{.Assistant}}a{{.User}}{{.Command}}`),
		prompt(`Q{{.Assistant}}b{{.User}}{{.Command}}`),
	} {
		identity, digest := fingerprints(t, spec)
		for _, fingerprint := range []string{identity, digest} {
			if other, taken := seen[fingerprint]; taken {
				t.Errorf("%d and %d share %.80s", other, i, fingerprint)
			}
			seen[fingerprint] = i
		}
	}
}

func TestSecretsAreInNeither(t *testing.T) {
	with := func(secret string) string {
		t.Setenv("GATEWAY", secret+"-1")
		spec := models.Spec{
			Headers:  models.Headers{"X-Gateway": "${GATEWAY}", "Authorization": "Basic " + secret + "-2"},
			Settings: chat.Settings{ExtraBody: chat.Patch(`{"user":"${GATEWAY}","search":{"api_key":"` + secret + `-3"}}`)},
		}
		echo := fmt.Sprintf("%[1]s-1, Basic %[1]s-2, %[1]s-3", secret)
		spec.Model = "openai:m"
		if got := spec.Policy().Redact(echo); got != "[key], [key], [key]" {
			t.Errorf("a server's echo is kept as %s", got)
		}
		if sent := spec.Describe(models.Options{}).Settings.ExtraBody; !strings.Contains(string(sent), secret+"-1") {
			t.Errorf("the body has %s", sent)
		}
		return fmt.Sprint(fingerprints(t, spec))
	}
	if first, second := with("first-hush"), with("second-hush"); first != second || strings.Contains(first, "hush") {
		t.Errorf("got %.300s and %.300s", first, second)
	}
}

func TestAHeaderWhoseVariableIsNotSetStopsOpening(t *testing.T) {
	_, err := models.Open(models.Spec{Model: "openai:m", BaseURL: "http://127.0.0.1:1", Headers: models.Headers{"A": "${NOT_SET}"}})
	if err == nil || !strings.Contains(err.Error(), "NOT_SET, which is not set") {
		t.Error(err)
	}
}
