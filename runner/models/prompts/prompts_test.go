package prompts_test

import (
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func TestAFileOverridesOnlyWhatItDefines(t *testing.T) {
	fields := prompts.FieldsOf("Save {{.Width}}", geom.Size{W: 800, H: 600}, replies.Thousandths)
	for _, text := range []string{"{{.Command}} {{.Width}} {{.MaxX}}\n",
		`{{define "locate"}} {{.Command}} {{.Width}} {{.MaxX}} {{end}}`} {
		set, err := prompts.Parse("mine.tmpl", text)
		if err != nil {
			t.Fatal(err)
		}
		locate, _ := set.Render(focus.Locate, fields)
		detect, _ := set.Render(focus.Detect, fields)
		if locate != "Save {{.Width}} 800 1000" || !strings.Contains(detect, "found_target_application") ||
			set.Text() == prompts.Default.Text() {
			t.Errorf("locate is %q and detect %q", locate, detect)
		}
	}
}

func TestMistakesAreFoundBeforeAnyCall(t *testing.T) {
	for text, want := range map[string]string{
		"\n{{.Comand}}":                                "mine.tmpl:2",
		"{{.Command":                                   "mine.tmpl:1",
		"Click {command}":                              "leaves out {{.Command}}",
		`{{define "locat"}}{{.Command}}{{end}}`:        `nothing uses the template "locat"`,
		`Hello {{define "locate"}}{{.Command}}{{end}}`: "text outside",
		"\n": "holds no prompt",
	} {
		if _, err := prompts.Parse("mine.tmpl", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
