package experiment_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/experiment"
)

func TestAnExperimentSurvivesBeingWrittenElsewhere(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"agent.py": "pass", "p.tmpl": "{{.Command}}", "r.yaml": "recipes: [{coords: percent}]",
		"e.yaml": `
models:
  - model: exec:python3 agent.py
    prompt: p.tmpl
    timeout: 90s
    retries: 0
    detector:
      model: openai:m
      recipe: r.yaml
      temperature: 0
      extra-body: {z: "1", a: [no, "b: c"], n: null}
      headers: {X-Api-Key: written-secret, X-Team: "${TEAM}"}
modes: [zoom, focused@native]
image-tokens: [250, native]
image-format: jpeg:70
retry-whole: ["on"]
baseline: {mode: full@native}
`} {
		check(t, os.WriteFile(name, []byte(text), 0o600))
	}
	identities := func(e experiment.Experiment) (all string) {
		plan, err := e.Outline()
		check(t, err)
		for _, v := range plan.Variants {
			all += v.Name + " " + v.ID + "\n"
		}
		return all
	}
	e, err := experiment.Load("e.yaml")
	check(t, err)
	want := identities(e)
	dir := filepath.Join("runs", "tuned")
	text, err := e.Text(dir)
	check(t, err)
	check(t, os.MkdirAll(dir, 0o700))
	check(t, os.WriteFile(filepath.Join(dir, "e.yaml"), text, 0o600))
	if _, err := experiment.Load(filepath.Join(dir, "e.yaml")); !says(err, "in place of a secret") {
		t.Errorf("without its secret it loads with %v", err)
	}
	text = bytes.ReplaceAll(text, []byte("[key]"), []byte("${KEY}"))
	check(t, os.WriteFile(filepath.Join(dir, "e.yaml"), text, 0o600))
	again, err := experiment.Load(filepath.Join(dir, "e.yaml"))
	check(t, err)
	m := again.Models[0]
	if identities(again) != want || identities(e) != want || m.Timeout.Seconds() != 90 || *m.Retries != 0 {
		t.Errorf("it was written as\n%s", text)
	}
	if strings.Contains(string(text), "written-secret") {
		t.Errorf("a secret is in\n%s", text)
	}
}
