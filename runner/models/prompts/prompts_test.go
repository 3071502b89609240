package prompts_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func over(base *prompts.Set, path, text string) (*prompts.Set, error) {
	file, err := prompts.Parse(path, text)
	if err != nil {
		return nil, err
	}
	return file.Over(base)
}

func mustOver(t *testing.T, base *prompts.Set, path, text string) *prompts.Set {
	t.Helper()
	set, err := over(base, path, text)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func render(t *testing.T, set *prompts.Set, stage focus.Stage, command string) prompts.Prompt {
	t.Helper()
	prompt, err := set.Render(stage, prompts.FieldsOf(command, geom.Size{W: 800, H: 600}, replies.Thousandths))
	if err != nil {
		t.Fatal(err)
	}
	return prompt
}

func oneLine(p prompts.Prompt) string { return strings.ReplaceAll(p.Transcript(), "\n", " ") }

func TestAFileOverridesOnlyWhatItDefines(t *testing.T) {
	for _, text := range []string{
		"{{.Command}} {{.Width}} {{.MaxX}}\n",
		`{{define "locate"}} {{.Command}} {{.Width}} {{.MaxX}} {{end}}`,
	} {
		set := mustOver(t, prompts.Generic, "mine.tmpl", text)
		locate := render(t, set, focus.Locate, "Save {{.Picture}}")
		detect := render(t, set, focus.Detect, "Save").Question()
		if !locate.IsPlain() || locate.Question() != "Save {{.Picture}} 800 1000" {
			t.Errorf("locate is %q", locate.Transcript())
		}
		if !strings.Contains(detect, "found_target_application") || set.Text() == prompts.Generic.Text() {
			t.Errorf("detect is %q", detect)
		}
	}
}

func TestPartsOfARequest(t *testing.T) {
	for text, want := range map[string]string{
		`{{.Command}} {{.Picture}}`:                          "[user] Save [the picture]",
		`Before {{.Picture}} {{.Command}}`:                   "[user] Before [the picture] Save",
		`{{define "system"}}{{.Width}}{{end}}{{.Command}}`:   "[system] 800 [user] [the picture] Save",
		`{{define "system"}}{{.Command}}{{end}}{{.Picture}}`: "[system] Save [user] [the picture]",
		`{{.User}}Q{{.Assistant}}A{{.User}}{{.Command}}`:     "[user] Q [assistant] A [user] [the picture] Save",
		`{{.Command}}{{.Assistant}}(`:                        "[user] [the picture] Save [assistant] (",

		`{{define "system"}}all{{end}}{{define "locate.system"}}own{{end}}{{.Command}}`: "[system] own [user] [the picture] Save",
		`{{define "system"}}Used{{end}}{{template "system"}} {{.Command}}`:              "Used Save",
		`{{define "locate.schema"}}{"y": 1, "x": {{json .Command}}}{{end}}{{.Command}}`: `[user] [the picture] Save [schema] {"y":1,"x":"Save"}`,
	} {
		if got := oneLine(render(t, mustOver(t, prompts.Generic, "p", text), focus.Locate, "Save")); got != want {
			t.Errorf("%s gave %q, want %q", text, got, want)
		}
	}
}

func TestToolsAreReadInEachProvidersForm(t *testing.T) {
	for _, text := range []string{
		`[{"name": "click", "description": "d", "parameters": {"type": "object"}}]`,
		`{"type": "function", "function": {"name": "click", "description": "d", "parameters": {"type": "object"}}}`,
		`[{"name": "click", "description": "d", "input_schema": {"type": "object"}}]`,
	} {
		set := mustOver(t, prompts.Generic, "p", `{{define "locate.tools"}}`+text+`{{end}}`)
		tools := render(t, set, focus.Locate, "Save").Tools
		if len(tools) != 1 || tools[0].Name+tools[0].Description+string(tools[0].Parameters) != `clickd{"type":"object"}` {
			t.Errorf("%s gave %+v", text, tools)
		}
		if others := render(t, set, focus.Detect, "Save").Tools; others != nil {
			t.Errorf("detect has %+v", others)
		}
	}
}

func TestAStageOfOnesOwnKeepsNothingOfTheRecipes(t *testing.T) {
	recipe := mustOver(t, prompts.Generic, "recipe",
		`{{define "locate.system"}}theirs{{end}}{{define "locate.schema"}}{}{{end}}Find {{.Command}}`)
	for text, want := range map[string]string{
		`Mine {{.Command}}`:                      "Mine Save",
		`{{define "system"}}mine{{end}}`:         "[system] mine [user] [the picture] Find Save [schema] {}",
		`{{define "detect"}}{{.Command}}{{end}}`: "[system] theirs [user] [the picture] Find Save [schema] {}",
	} {
		if got := oneLine(render(t, mustOver(t, recipe, "p", text), focus.Locate, "Save")); got != want {
			t.Errorf("%s gave %q, want %q", text, got, want)
		}
	}
}

func TestExamplesAreReadOnceAndArePartOfTheText(t *testing.T) {
	dir := t.TempDir()
	withExample := func(width int, encode func(*bytes.Buffer, image.Image) error) *prompts.Set {
		var file bytes.Buffer
		if err := encode(&file, image.NewGray(image.Rect(0, 0, width, 20))); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, "an example"), file.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		const text = `{{.Example "an example"}}Open{{.Assistant}}(1,2){{.User}}{{.Command}}`
		return mustOver(t, prompts.Generic, filepath.Join(dir, "p.tmpl"), text)
	}
	first := withExample(30, func(w *bytes.Buffer, m image.Image) error { return png.Encode(w, m) })
	second := withExample(40, func(w *bytes.Buffer, m image.Image) error { return gif.Encode(w, m, nil) })
	const want = "[user] [an example, 30x20] Open [assistant] (1,2) [user] [the picture] Save"
	if got := oneLine(render(t, first, focus.Locate, "Save")); got != want {
		t.Errorf("got %q", got)
	}
	if format := render(t, second, focus.Locate, "Save").Turns[0].Parts[0].Image.Format; format != "png" {
		t.Errorf("a GIF went as %s", format)
	}
	if first.Text() == second.Text() {
		t.Error("another example leaves the prompt's text as it was")
	}
}

// Stored runs know the generic prompts by this digest.
func TestTheGenericPromptsKeepTheirDigest(t *testing.T) {
	if got := fmt.Sprintf("%.12x", sha256.Sum256([]byte(prompts.Generic.Text()))); got != "e1944257d9d699382ec85223" {
		t.Errorf("the digest is %s", got)
	}
}

var mistakes = map[string]string{
	"\n{{.Comand}}":                                "mine.tmpl:2",
	"{{.Command":                                   "mine.tmpl:1",
	"Click {command}":                              "leaves out {{.Command}}",
	`{{define "locat"}}{{.Command}}{{end}}`:        `nothing uses the template "locat"`,
	`{{define "schema"}}{}{{end}}`:                 `"locate.schema"`,
	`Hello {{define "locate"}}{{.Command}}{{end}}`: "text outside",
	"\n":                                                        "holds no prompt",
	`{{.Picture}}{{.Command}}{{.Picture}}`:                      "has a place already",
	`{{.Command}}{{.Assistant}}{{.Picture}}`:                    "goes in the user's turn",
	`{{.Assistant}}Hi{{.User}}{{.Command}}`:                     "empty turn",
	`{{define "choose"}}{{.Picture}}{{.Command}}{{end}}`:        "no picture to place",
	`{{define "system"}}{{.Picture}}{{end}}`:                    "Picture",
	`{{.Example "gone.png"}}{{.Command}}`:                       `the example "gone.png"`,
	`{{.Example .Command}}`:                                     "name the file in place",
	`{{define "locate.schema"}}{"a": "{{.Command}}"}{{end}}`:    "locate.schema: this is not JSON",
	`{{define "locate.schema"}}[]{{end}}`:                       "is an object",
	`{{define "locate.schema"}}{"name":"a","schema":{}}{{end}}`: "the schema itself",
	`{{define "locate.tools"}}[{"name": "click"}]{{end}}`:       "a tool needs",
	`{{define "locate.tools"}}[{"display_width_px": 1}]{{end}}`: "extra-body",
}

func TestMistakesAreFoundBeforeAnyCall(t *testing.T) {
	for text, want := range mistakes {
		_, err := over(prompts.Generic, "mine.tmpl", text)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.tmpl") {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// Whatever is accepted has turns that alternate, and one place for the picture.
func FuzzParse(f *testing.F) {
	for text := range mistakes {
		f.Add(text)
	}
	f.Add(`Q{{.Assistant}}A{{.User}}{{.Command}}{{.Picture}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "range") || strings.Contains(text, "/") {
			t.Skip("a loop may be long, and a path may lead anywhere")
		}
		set, err := over(prompts.Generic, "p", text)
		if err != nil {
			return
		}
		prompt, _ := set.Render(focus.Locate, prompts.FieldsOf("Save", geom.Size{W: 1920, H: 1080}, replies.Pixels))
		pictures := 0
		for i, turn := range prompt.Turns {
			if (turn.Role == prompts.User) != (i%2 == 0) {
				t.Errorf("turn %d is the %s's", i, turn.Role)
			}
			for _, part := range turn.Parts {
				if part.Asked {
					pictures++
				}
			}
		}
		if prompt.Turns != nil && pictures != 1 {
			t.Errorf("%d pictures", pictures)
		}
	})
}

func TestAChoosePromptOfOnesOwnIsPartOfBothTexts(t *testing.T) {
	own := mustOver(t, prompts.Generic, "mine.tmpl", `{{define "choose"}}Pick: {{.Command}}{{end}}`)
	if !strings.Contains(own.Text(), "Pick: ") || own.ChoosingText() == own.Text() {
		t.Errorf("the texts are %q and %q", own.Text(), own.ChoosingText())
	}
	const generic = "Windows, front first"
	if strings.Contains(prompts.Generic.Text(), generic) || !strings.Contains(prompts.Generic.ChoosingText(), generic) {
		t.Error("the generic choose prompt should identify only the variants that choose")
	}
}
