package experiment_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/experiment"
)

func TestEachModelCanHaveItsOwnPrompt(t *testing.T) {
	paths := strings.NewReplacer(
		"ONE", write(t, "one.tmpl", "1 {{.Command}}"),
		"TWO", write(t, "two.tmpl", "2 {{.Command}}"),
		"TWIN", write(t, "one.tmpl", "3 {{.Command}}"),
	)
	for text, want := range map[string]string{
		"models: [{model: 'openai:a', prompt: ONE}, {model: 'openai:b', prompt: TWO}]":        "openai:a=one openai:b=two",
		"models: [{model: 'openai:a', prompt: ONE}, {model: 'openai:a', prompt: TWIN}]":       "one=one one-2=one-2",
		"models: [{model: 'openai:a', prompt: ONE}, {model: 'openai:b'}], prompts: [TWO]":     "openai:a=one openai:b=two",
		"models: [{model: 'openai:gta1'}], prompts: [default, generic]":                       "default=default generic=generic",
		"models: [{model: 'openai:a', prompt: ONE}], baseline: {prompt: TWO}":                 "baseline=two full=one",
		"models: [{model: 'openai:a', prompt: ONE}], baseline: {model: {model: 'openai:b'}}":  "baseline=one full=one",
		"models: [{model: 'openai:a'}], baseline: {model: {model: 'openai:a', prompt: TWIN}}": "baseline=one full=default",
	} {
		e, err := load(t, paths.Replace("{modes: [full], "+text+"}"))
		check(t, err)
		plan, err := e.Outline()
		check(t, err)
		var got []string
		ids := map[string]bool{}
		for _, v := range plan.Variants {
			got = append(got, v.Name+"="+v.Prompt)
			ids[v.ID] = true
		}
		if strings.Join(got, " ") != want || len(ids) != len(got) {
			t.Errorf("%s: got %v, with %d identities", text, got, len(ids))
		}
	}
}

func TestAPromptFromAFlagOverridesAModelsOwn(t *testing.T) {
	file, err := load(t, fmt.Sprintf("models: [{model: 'openai:a', prompt: %s}]", write(t, "own.tmpl", "{{.Command}}")))
	check(t, err)
	plan, err := experiment.Experiment{Prompts: []string{"generic"}}.Over(file).Outline()
	if err != nil || plan.Variants[0].Prompt != "generic" {
		t.Errorf("got %+v, %v", plan.Variants, err)
	}
	file.Prompts = []string{"generic"}
	if _, err := file.Outline(); !says(err, "every model has a prompt of its own") {
		t.Error(err)
	}
}

func TestADetectorsOwnPromptIsPartOfTheVariant(t *testing.T) {
	id := func(prompt string) string {
		const format = "{modes: [focused], models: [{model: 'openai:a', detector: {model: 'openai:b', prompt: %s}}]}"
		e, err := load(t, fmt.Sprintf(format, write(t, "d.tmpl", `{{define "detect"}}`+prompt+`{{.Command}}{{end}}`)))
		check(t, err)
		plan, err := e.Outline()
		check(t, err)
		return plan.Variants[0].ID
	}
	if id("Find") == id("Seek") {
		t.Error("two prompts give one variant")
	}
}

func TestAnExtraBodyKeepsItsOrderAndItsTypes(t *testing.T) {
	e, err := load(t, `
models:
  - model: openai:a
    extra-body:
      top_k: 1   # a comment
      stop: ["a: b", '"']
      schema: {why: {type: string}, answer: null}
      note: |
        two
        lines
      version: "1.0"
      rate: 0.5
      think: false
`)
	check(t, err)
	const want = `{"top_k":1,"stop":["a: b","\""],"schema":{"why":{"type":"string"},"answer":null},` +
		`"note":"two\nlines\n","version":"1.0","rate":0.5,"think":false}`
	if got := e.Models[0].ExtraBody; got != want {
		t.Errorf("got %s", got)
	}
}

func TestOnePromptIsNoChangeBetweenModes(t *testing.T) {
	plan, err := experiment.Experiment{Models: named("openai:a"), Modes: []string{"full", "window-asked"}}.Outline()
	check(t, err)
	asking := plan.Variants[1].Setup
	if got := fmt.Sprint(plan.Variants[0].Differences(asking)); strings.Contains(got, "prompt") {
		t.Errorf("the modes differ in %s", got)
	}
	earlier := asking
	earlier.ChooseDigest = ""
	if earlier.Matches(asking) || earlier.Named("").ID == plan.Variants[1].ID {
		t.Error("another question about the windows is the same variant")
	}
}
