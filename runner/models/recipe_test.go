package models_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/recipes"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func load(t *testing.T, spec models.Spec) models.Spec {
	t.Helper()
	loaded, err := spec.Load()
	if err != nil {
		t.Fatalf("%s: %v", spec.Model, err)
	}
	return loaded
}

func draft4K(t *testing.T, spec models.Spec) (*chat.Model, chat.Request) {
	t.Helper()
	m := load(t, spec).Describe(models.Options{})
	r, err := m.Draft(focus.Locate, focus.Query{Command: "Save", Picture: query.Picture.Scaled(geom.Size{W: 3840, H: 2160})})
	if err != nil {
		t.Fatal(err)
	}
	return m, r
}

func writeFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Each line is a model, its recipe, its unit and the size at which a 4K screen is sent.
const recipesByName = `
gemini:gemini-4-neon                                gemini          thousandths-yx 3840x2160
gemini:gemini-3.1-pro-preview                       gemini-3        thousandths-yx 3840x2160
openai:google/gemini-2.5-flash                      gemini-2        thousandths-yx 3840x2160
anthropic:claude-sonnet-4-20250514                  claude-4        pixels 1456x819
anthropic:claude-sonnet-4@20250514                  claude-4        pixels 1456x819
anthropic:claude-3-7-sonnet-latest                  claude-4        pixels 1456x819
openai:anthropic/claude-4.5-sonnet                  claude-4        pixels 1456x819
openai:us.anthropic.claude-haiku-4-5-20251001-v1:0  claude-4        pixels 1456x819
anthropic:claude-opus-4-5-20251101                  claude-opus-4.5 pixels 1456x819
anthropic:claude-opus-4-6                           claude-4.6      pixels 1456x819
openai:anthropic/claude-opus-4.7                    claude-4.7      pixels 2576x1449
anthropic:claude-opus-4-8                           claude-4.8      pixels 2576x1449
anthropic:anthropic.claude-opus-5                   claude          pixels 2576x1449
anthropic:claude-haiku-5-5                          claude          pixels 2576x1449
openai:gpt-6.2-astra                                gpt-6           pixels 3840x2160
openai:gpt-5.4-mini                                 gpt-5.4         pixels 2048x1152
openai:azure/gpt-5-4                                gpt-5.4         pixels 2048x1152
openai:gpt-5-2025-08-07                             gpt-5           pixels 1365x768
openai:gpt-5.1-chat-latest                          gpt-5           pixels 1365x768
openai:gpt-5-nano                                   gpt-5-nano      pixels 1649x928
openai:o4-mini                                      o4-mini         pixels 1649x928
openai:openai/o3                                    o3              pixels 1365x768
openai:chatgpt-4o-latest                            gpt-4o          pixels 1365x768
openai:gpt-4.1-2025-04-14                           gpt-4o          pixels 1365x768
openai:Qwen/Qwen2-VL-7B                             qwen2-vl        thousandths 3840x2160
openai:Qwen/Qwen2.5-VL-7B-Instruct                  qwen2.5-vl      qwen-resized 3836x2156
openai:Qwen2_5_VL                                   qwen2.5-vl      qwen-resized 3836x2156
openai:/models/Qwen2.5-VL-7B/checkpoint-500         qwen2.5-vl      qwen-resized 3836x2156
openai:qwen2.5vl:7b                                 qwen2.5-vl      qwen-resized 2380x1344
openai:ggml-org/Qwen2.5-VL-7B-Instruct-GGUF         qwen2.5-vl      qwen-resized 2380x1344
openai:Qwen/Qwen3-VL-2B-Instruct                    qwen3-vl        thousandths 3840x2160
openai:Qwen/Qwen3.5-9B                              qwen3.5         thousandths 3840x2160
openai:qwen3.6-plus                                 qwen3.5         thousandths 3840x2160
openai:Qwen3-8B                                     generic         pixels 3840x2160
openai:UI-TARS-7B-DPO                               ui-tars         thousandths 3840x2160
openai:UI-TARS-1_5-7B                               ui-tars-1.5     qwen-resized 3836x2156
openai:HelloKKMe/GTA1-7B                            gta1            qwen-resized 3836x2156
openai:Hcompany/Holo1.5-7B                          holo1.5         qwen-resized 3836x2156
openai:Hcompany/Holo2-8B                            holo2           thousandths 3840x2160
openai:holo3-35b-a3b                                holo3           thousandths 3840x2160
openai:Tongyi-MAI/MAI-UI-8B                         mai-ui          thousandths 3392x1920
openai:inclusionAI/UI-Venus-Ground-7B               ui-venus-1.0    qwen-resized 2912x1624
openai:inclusionAI/UI-Venus-1.5-8B                  ui-venus-1.5    thousandths 3840x2160
openai:xlangai/OpenCUA-7B                           opencua         qwen-resized 3836x2156
openai:xlangai/OpenCUA-A3B                          opencua-fractions fraction 3840x2160
openai:mPLUG/GUI-Owl-1.5-8B-Instruct                gui-owl-1.5     thousandths 3840x2160
openai:microsoft/Fara-7B                            fara            qwen-resized 3836x2156
openai:zai-org/GLM-4.5V                             glm-v           thousandths 3840x2160
openai:glm-5v-turbo                                 glm-v           thousandths 3840x2160
openai:allenai/Molmo-7B-D                           molmo           percent 3840x2160
openai:something-new                                generic         pixels 3840x2160
`

func TestANameGivesARecipe(t *testing.T) {
	for line := range strings.Lines(strings.TrimSpace(recipesByName)) {
		words := strings.Fields(line)
		spec := models.Spec{Model: words[0]}
		m, r := draft4K(t, spec)
		if got, want := fmt.Sprint(spec.RecipeName(), " ", m.Unit, " ", r.Size), strings.Join(words[1:], " "); got != want {
			t.Errorf("%s: got %s, want %s", spec.Model, got, want)
		}
	}
	if m, _ := draft4K(t, models.Spec{Model: "exec:./ask-gemini"}); m.Unit != replies.Pixels {
		t.Errorf("a command's words gave the unit %s", m.Unit)
	}
}

func TestReportsEstimateByTheRecipesRules(t *testing.T) {
	names := []string{"gemini-3.8-flash", "gpt-5.6-sol", "claude-opus-5-5", "qwen3-vl"}
	for i, reference := range tokens.References {
		for level, rule := range reference.Family {
			if own := recipes.Own(names[i]).Tokens.Family().At(level); own != rule {
				t.Errorf("%s has %v, and reports %v", names[i], own, rule)
			}
		}
	}
}

// answering is a provider with one reply.
type answering focus.Reply

func (a answering) Ask(context.Context, chat.Request) (focus.Reply, error) {
	return focus.Reply(a), nil
}

// Each reply points at the middle of a 1080p screen, in its family's own way.
func TestEachFamilysOwnReplyIsRead(t *testing.T) {
	const call = `<tool_call>{"name":"computer_use","arguments":{"action":"left_click","coordinate":%s}}</tool_call>`
	for recipe, c := range map[string]struct{ parts, reply string }{
		"qwen2.5-vl":   {"system picture text", fmt.Sprintf(call, "[966, 546]")},
		"qwen3-vl":     {"system picture text", fmt.Sprintf(call, "[500, 500]")},
		"ui-tars-1.5":  {"picture text", "Action: click(start_box='(966,546)')"},
		"gta1":         {"system picture text", "(966,546)"},
		"holo1.5":      {"picture text", `{"action":"click_absolute","x":966,"y":546}`},
		"holo3":        {"picture text schema", `{"x":500,"y":500}`},
		"mai-ui":       {"system text picture", `<grounding_think>Not (1,2).</grounding_think><answer>{"coordinate":[500,500]}</answer>`},
		"ui-venus-1.0": {"picture text", "[956,536,976,556]"},
		"ui-venus-1.5": {"picture text", "[500,500]"},
		"opencua":      {"system picture text", "pyautogui.click(x=966, y=546)"},
		"glm-v":        {"picture text", "<|begin_of_box|>[[490,490,510,510]]<|end_of_box|>"},
	} {
		m, r := draft4K(t, models.Spec{Model: "openai:mine", Recipe: recipe})
		if got := partsOf(r); got != c.parts || r.Temperature == nil || *r.Temperature != 0 {
			t.Errorf("%s sends %q at a temperature of %v", recipe, got, r.Temperature)
		}
		m.Provider = answering{Text: c.reply}
		if got, err := m.Locate(t.Context(), query); err != nil || got.Point != (geom.PicturePoint{X: 960, Y: 540}) {
			t.Errorf("%s: got %v, %v", recipe, got.Point, err)
		}
	}
}

func partsOf(r chat.Request) string {
	var parts []string
	if r.System != "" {
		parts = append(parts, "system")
	}
	for _, part := range r.Turns[0].Parts {
		parts = append(parts, map[bool]string{true: "picture", false: "text"}[part.Asked])
	}
	if r.Schema != nil {
		parts = append(parts, "schema")
	}
	return strings.Join(parts, " ")
}

func TestEveryBuiltInRecipeLoads(t *testing.T) {
	for _, name := range recipes.Names() {
		if spec := load(t, models.Spec{Model: "openai:gpt-5.4", Recipe: name}); spec.RecipeName() != name {
			t.Errorf("%s gave %s", name, spec.RecipeName())
		}
	}
}

func TestThinkingIsTurnedOnWhereEffortAloneWouldNot(t *testing.T) {
	const adaptive = `{"thinking":{"type":"adaptive"}}`
	for _, c := range []struct{ model, thinking, body string }{
		{"anthropic:claude-opus-4-6", "low", adaptive},
		{"anthropic:claude-opus-4-8", "high", adaptive},
		{"anthropic:claude-opus-4-8", "", ""},
		{"anthropic:claude-opus-4-5", "low", ""},
		{"anthropic:claude-sonnet-5-5", "low", ""},
		{"openai:anthropic/claude-opus-4.6", "low", ""},
		{"openai:anthropic/claude-haiku-4.5", "low", ""},
	} {
		_, r := draft4K(t, models.Spec{Model: c.model, Settings: chat.Settings{Thinking: c.thinking}})
		if string(r.ExtraBody) != c.body {
			t.Errorf("%s at %q adds %q", c.model, c.thinking, r.ExtraBody)
		}
	}
}

func TestWhatAModelDoesNotTakeIsRefused(t *testing.T) {
	low := chat.Settings{Thinking: "low"}
	for want, spec := range map[string]models.Spec{
		"it takes none":                      {Model: "anthropic:claude-haiku-4-5", Settings: low},
		`no thinking level "low"`:            {Model: "openai:gpt-4o", Settings: low},
		"it has [low medium high max]":       {Model: "anthropic:claude-opus-4-6", Settings: chat.Settings{Thinking: "xhigh"}},
		"takes no temperature":               {Model: "openai:o3", Settings: chat.Settings{Temperature: new(0.0)}},
		"for that many tokens give 12845056": {Model: "openai:qwen2.5-vl", MaxPixels: 16384},
		"is above max-pixels":                {Model: "openai:qwen2.5-vl", MinPixels: 200_000, MaxPixels: 100_000},
		"only to models that resize as Qwen": {Model: "openai:gpt-4o", MaxPixels: 100_000},
		"has one API":                        {Model: "gemini:g", Settings: chat.Settings{API: chat.Responses}},
		"not called over HTTP":               {Model: "exec:agent", Settings: chat.Settings{ExtraBody: `{"a":1}`}},
		"must be a map":                      {Model: "openai:m", Settings: chat.Settings{ExtraBody: `[1]`}},
		"no computer-use tool is known":      {Model: "openai:anthropic/claude-opus-5", Recipe: "computer-use"},
		"is no file, and none of these":      {Model: "openai:m", Recipe: "qwen3vl"},
		"write ${NAME}":                      {Model: "openai:m", Headers: models.Headers{"Authorization": "Bearer $KEY"}},
		"cannot be set":                      {Model: "openai:m", Headers: models.Headers{"Host": "elsewhere"}},
	} {
		if _, err := spec.Load(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", spec, err, want)
		}
	}
}

func TestTheComputerToolIsTheModelsOwnAndIsPaidFor(t *testing.T) {
	for model, want := range map[string]string{
		"anthropic:claude-opus-5-5":     "computer_toolset_20260801 4500 true",
		"anthropic:claude-sonnet-4-6":   "computer_20251124 1200 true",
		"anthropic:claude-haiku-4-5":    "computer_20250124 1200 true",
		"openai:gpt-5.4":                "computer 0 false",
		"openai:computer-use-preview":   "computer_use_preview 500 true",
		"gemini:gemini-3.8-flash":       "computer_use 0 false",
		"gemini:gemini-3-flash-preview": "computer_use_browser 0 false",
	} {
		m, r := draft4K(t, models.Spec{Model: model, Recipe: "computer-use"})
		with, known := m.Estimate(r)
		declared := r.Computer
		r.Computer = ""
		without, _ := m.Estimate(r)
		if got := fmt.Sprint(declared, " ", with.Input-without.Input, " ", known); got != want {
			t.Errorf("%s: got %s, want %s", model, got, want)
		}
		if detect, _ := m.Draft(focus.Detect, query); detect.Computer != "" {
			t.Errorf("%s declares its tool to detect", model)
		}
	}
}

func TestARecipeFileOverridesWhatItNames(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "ours.tmpl", "Tap {{.Command}}")
	path := writeFile(t, dir, "team.yaml", `
recipes:
  - name: tapper
    models: ^tapper-\d
    base: qwen3-vl
    prompt: ours.tmpl
    reply: 'TAP (?P<y>\d+)/(?P<x>\d+)'
    refusal: ^NOPE
    extra-body: {z: 1, a: {b: 2}}
  - models: qwen2-5
    max-pixels: 1003520
`)
	m, r := draft4K(t, models.Spec{Model: "openai:acme/Tapper_2", Recipe: path, Settings: chat.Settings{ExtraBody: `{"a":{"c":3}}`}})
	if r.Transcript() != "Tap Save" || r.ExtraBody != `{"z":1,"a":{"b":2,"c":3}}` {
		t.Errorf("got %q with %s", r.Transcript(), r.ExtraBody)
	}
	for reply, want := range map[string]string{
		"<think>TAP 1/1</think>TAP 250/500": "{960 270} false <nil>",
		"NOPE":                              "{0 0} true <nil>",
		"TAP 1/1 or TAP 2/2":                "{0 0} false unparsable reply",
		`{"x": 5, "y": 5}`:                  "{0 0} false unparsable reply",
	} {
		m.Provider = answering{Text: reply}
		got, err := m.Locate(t.Context(), query)
		if text := fmt.Sprintf("{%g %g} %t %v", got.Point.X, got.Point.Y, got.Absent, err); text != want {
			t.Errorf("%s: got %s, want %s", reply, text, want)
		}
	}
	if _, r := draft4K(t, models.Spec{Model: "openai:Qwen2.5-VL", Recipe: path}); r.Size.String() != "1316x728" || r.System == "" {
		t.Errorf("the second recipe sends %v under %q", r.Size, r.System)
	}
	other := models.Spec{Model: "openai:gpt-4o"}
	if got := load(t, models.Spec{Model: other.Model, Recipe: path}).Identity(); !reflect.DeepEqual(got, other.Identity()) {
		t.Errorf("a model that the file does not name has %v", got)
	}
}

func TestMistakesInARecipeFileAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"coords: pixels":                                "under the key recipes",
		"recipes:\n- models: M_1":                       `matches "m"`,
		"recipes: []":                                   "holds no recipe",
		"version: 2\nrecipes: [{}]":                     "upgrade",
		"recipes:\n- coords: inches":                    "r.yaml:2: unknown unit",
		"recipes:\n- base: qwen":                        `r.yaml:2: the base "qwen"`,
		"recipes:\n- models: '('":                       "r.yaml:2: error parsing",
		"recipes:\n- reply: 'at (\\d+)'":                "needs groups",
		"recipes:\n- refusal: 'x*'":                     "matches every reply",
		"recipes:\n- prompt: gone.tmpl":                 "gone.tmpl",
		"recipes:\n- tokens: {low: {}}":                 "under the key default",
		"recipes:\n- tokens: {default: {qwen: {}}}":     "lacks an amount",
		"recipes:\n- extra-body: [1]":                   "must be a map",
		"recipes:\n- {temperature: 0, max-output: -1 }": "negative",
	} {
		_, err := models.Spec{Model: "openai:m", Recipe: writeFile(t, t.TempDir(), "r.yaml", text)}.Load()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAServerThatShrinksThePictureStopsTheRun(t *testing.T) {
	for input, fatal := range map[int]bool{4400: true, 10_900: false, 30: false} {
		m := load(t, models.Spec{Model: "openai:Qwen2.5-VL"}).Describe(models.Options{})
		m.Provider = answering{Text: "(5,5)", Usage: &focus.Usage{Input: input}}
		_, err := m.Locate(t.Context(), focus.Query{Picture: query.Picture.Scaled(geom.Size{W: 3840, H: 2160})})
		if errors.Is(err, focus.ErrFatal) != fatal || fatal && !strings.Contains(err.Error(), "--max-pixels 3211264") {
			t.Errorf("%d tokens: %v", input, err)
		}
	}
}

func TestAPrefillIsPartOfTheReply(t *testing.T) {
	path := writeFile(t, t.TempDir(), "p.tmpl", `{{.Command}}{{.Assistant}}{"x":`)
	for _, reply := range []string{` 7, "y": 8}`, `{"x": 7, "y": 8}`} {
		m := load(t, models.Spec{Model: "openai:m", Prompt: path}).Describe(models.Options{})
		m.Provider = answering{Text: reply}
		if got, err := m.Locate(t.Context(), query); err != nil || got.Point != (geom.PicturePoint{X: 7, Y: 8}) {
			t.Errorf("%s: got %v, %v", reply, got.Point, err)
		}
	}
}

func TestTheNotice(t *testing.T) {
	for want, spec := range map[string]models.Spec{
		"false openai:GTA1 takes the recipe gta1, and answers in qwen-resized. Its prompt offers no": {Model: "openai:GTA1"},
		"true no recipe knows openai:mine":                {Model: "openai:mine"},
		"false openai:mine takes the recipe generic, and": {Model: "openai:mine", Coords: replies.Percent},
	} {
		sentence, doubtful := load(t, spec).Notice()
		if got := fmt.Sprint(doubtful, " ", sentence); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
