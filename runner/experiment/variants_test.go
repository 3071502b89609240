package experiment_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func says(err error, want string) bool { return err != nil && strings.Contains(err.Error(), want) }

func named(names ...string) []experiment.Model {
	var list []experiment.Model
	for _, name := range names {
		list = append(list, experiment.Model{Spec: models.Spec{Model: name}})
	}
	return list
}

// names lists the variants of plan, each followed by its baseline if it has one.
func names(plan runner.Plan) string {
	var list []string
	for _, v := range plan.Variants {
		list = append(list, strings.TrimSuffix(v.Name+">"+v.Baseline, ">"))
	}
	return strings.Join(list, " ")
}

func TestVariantsAreNamedByWhatVaries(t *testing.T) {
	terse := write(t, "terse.tmpl", "{{.Command}}")
	for _, c := range []struct{ yaml, want string }{
		{"version: 1", "full focused window"},
		{"modes: [zoom]", "zoom"},
		{"{modes: [full], models: [{model: ocr}, {name: b, model: 'openai:m'}]}", "ocr b"},
		{
			"{modes: [full], models: [{model: ocr}, {model: 'openai:m'}], prompts: [default, '" + terse + "']}",
			"ocr openai:m/default openai:m/terse",
		},
		{"{modes: [focused, window], retry-whole: ['on', 'off']}",
			"focused window/retry-whole=on window/retry-whole=off"},
		{"{modes: [focused], live: true, detect-per: [task, step]}", "detect-per=task detect-per=step"},
		{"{modes: [window, active], live: true, detect-per: [task, step]}", "window active"},
		{"{modes: [window, zoom], baseline: {mode: full}}", "baseline window>baseline zoom>baseline"},
		{
			"{modes: [full, zoom], baseline: {model: {model: 'openai:m'}}}",
			"baseline/full baseline/zoom full>baseline/full zoom>baseline/zoom",
		},
	} {
		e, err := load(t, c.yaml)
		check(t, err)
		plan, err := e.Outline()
		if got := names(plan); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v", c.yaml, got, err)
		}
	}
}

func TestVariantsThatCannotBe(t *testing.T) {
	for want, e := range map[string]experiment.Experiment{
		`two variants would be called "full"`: {Modes: []string{"full", "full"}},
		"the ocr model takes no prompt":       {Prompts: []string{experiment.DefaultPrompt}},
		"needs a model that reads text":       {Modes: []string{"window-asked"}},
		"detect-per is for live runs":         {DetectPer: []string{experiment.PerStep}},
	} {
		if _, err := e.Outline(); !says(err, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAMistakeInAFileNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"seed: 1\nwhere: [icon]\n":                            `:2: the condition "icon"`,
		"modes:\n  - full\n  - fool\n":                        `:3: unknown mode "fool"`,
		"models:\n  - model: ocr\n  - model: nobody\n":        `:3: unknown model "nobody"`,
		"models:\n  - {model: ocr, detector: {model: no}}\n":  `:2: unknown model "no"`,
		"seed: 1\nbaseline:\n  mode: fool\n":                  `:3: unknown mode "fool"`,
		"baseline:\n  mode: full\n  model: {model: nobody}\n": `:3: unknown model "nobody"`,
	} {
		if _, err := load(t, text); !says(err, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSettingsDoNotMoveAPinnedBaseline(t *testing.T) {
	pinned := models.Spec{Model: "openai:old", BaseURL: "http://127.0.0.1:1/v1"}
	e := experiment.Experiment{
		Models:   named("openai:new", "ocr"),
		Baseline: &experiment.Baseline{Model: &experiment.Model{Spec: pinned}},
	}
	settings := models.Spec{
		BaseURL:  "http://127.0.0.1:2/v1",
		Settings: chat.Settings{Thinking: "high"},
		RPM:      30,
		Timeout:  time.Second,
	}
	got, err := e.WithSettings(settings, "openai:finder")
	check(t, err)

	want := settings
	want.Model = "openai:new"
	if m := got.Models[0]; !reflect.DeepEqual(m.Spec, want) || m.Detector.Model != "openai:finder" || m.Detector.Thinking != "high" {
		t.Errorf("the candidate is %+v, with the detector %+v", m.Spec, m.Detector)
	}
	if ocr := got.Models[1].Spec; !reflect.DeepEqual(ocr, models.Spec{Model: "ocr"}) {
		t.Errorf("ocr is %+v", ocr)
	}
	want = pinned
	want.RPM = 30
	want.Timeout = time.Second
	if m := got.Baseline.Model; !reflect.DeepEqual(m.Spec, want) || m.Detector != nil {
		t.Errorf("the baseline is %+v, with the detector %+v", m.Spec, m.Detector)
	}
	if e.Models[0].RPM != 0 || !reflect.DeepEqual(e.Baseline.Model.Spec, pinned) {
		t.Error("the original experiment has changed")
	}
}

func TestSettingsThatWouldGoAstrayAreRefused(t *testing.T) {
	for want, list := range map[string][]experiment.Model{
		"the ocr model takes no server":   nil,
		"send one key to several servers": named("openai:a", "gemini:b"),
	} {
		_, err := experiment.Experiment{Models: list}.WithSettings(models.Spec{KeyEnv: "MY_KEY"}, "")
		if !says(err, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFleetKeepsTheLowestRateLimit(t *testing.T) {
	e, err := load(t, "models: [{model: ocr}, {model: 'openai:a', rpm: 90, detector: {model: 'openai:b', rpm: 20}}]")
	if err != nil || e.PerMinute() != 20 {
		t.Errorf("got %g, %v", e.PerMinute(), err)
	}
}
