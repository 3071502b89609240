package models_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/models"
)

func TestACommandsKeysAreBlanked(t *testing.T) {
	t.Setenv("TOGETHER_API_KEY", "in-the-environment")
	t.Setenv("MAX_TOKENS", "1000000000")
	for command, want := range map[string]string{
		"agent --api-key 0123456789":                          "agent --api-key [key]",
		"agent --token=0123456789 --fast":                     "agent --token=[key] --fast",
		"env MISTRAL_API_KEY=0123456789 agent":                "env MISTRAL_API_KEY=[key] agent",
		"agent sk-or-v1-0123456789 next":                      "agent [key] next",
		"agent in-the-environment":                            "agent [key]",
		"agent --url https://me:0123456789@host/v1":           "agent --url https://me:[key]@host/v1",
		"agent --url=https://host/v1?a=b&key=0123456789":      "agent --url=https://host/v1?a=b&key=[key]",
		"agent -H 'Authorization: Bearer 0123456789'":         "agent -H 'Authorization: Bearer [key]'",
		`agent '{"apiKey": "0123456789"}'`:                    `agent '{"apiKey": "[key]"}'`,
		`sh -c "agent --password 0123456789"`:                 `sh -c "agent --password [key]"`,
		"agent --max-tokens 1000000000 --key-file secret.txt": "",
		"python3 hf_grounding_agent.py --task-name anything":  "",
	} {
		if want == "" {
			want = command
		}
		if got := strings.TrimPrefix(models.Spec{Model: "exec:" + command}.Name(), "exec:"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSecretsAreBlankedHoweverTheyComeBack(t *testing.T) {
	t.Setenv("DB_URL", "postgres://me:in-an-address@localhost/db")
	t.Setenv("PGPASSWORD", "sh0rt")
	t.Setenv("MY_SECRET", `a"b\cé&<fgh`)
	t.Setenv("OPENAI_API_KEY", "none")
	const echoed = `in-an-address sh0rt a\"b\\c\u00e9&<fgh none`
	if got := (models.Spec{Model: "exec:agent"}).Policy().Redact(echoed); got != "[key] [key] [key] none" {
		t.Errorf("got %s", got)
	}
	if got := (models.Spec{Model: "exe:agent --password abc"}).Name(); got != "exe:agent --password [key]" {
		t.Errorf("got %s", got)
	}
}

func TestBlankingDoesNotMakeTwoAgentsOne(t *testing.T) {
	for flag, same := range map[string]bool{"--model-key ": false, "--sort-key=": false, "--api-key ": true} {
		a := models.Spec{Model: "exec:agent " + flag + "first-value"}
		b := models.Spec{Model: "exec:agent " + flag + "other-value"}
		sameRequests := a.Describe(models.Options{}).Name == b.Describe(models.Options{}).Name
		if maps.Equal(a.Identity(), b.Identity()) != same || sameRequests != same || a.Name() != b.Name() {
			t.Errorf("%s: %v and %v", flag, a.Identity(), b.Identity())
		}
	}
}
