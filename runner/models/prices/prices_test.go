package prices_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/prices"
)

func load(t *testing.T, text, day string) (prices.List, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "prices.yaml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	today, _ := time.Parse(time.DateOnly, day)
	return prices.Load(path, today)
}

func TestCost(t *testing.T) {
	const own = "prices:\n  - {model: 'openai:mine', input: 1, output: 2}\n"
	plain := &focus.Usage{Input: 1_000_000, Output: 100_000}
	cached := &focus.Usage{Input: 1_000_000, Cached: new(400_000), Output: 100_000}
	for _, c := range []struct {
		day, model, version string
		usage               *focus.Usage
		want                float64 // -1 is unknown
	}{
		{"2026-12-31", "gemini:gemini-3.7-flash", "", plain, 0.75 + 0.375},
		{"2027-01-01", "gemini:gemini-3.7-flash", "", plain, 1.5 + 0.75},
		{"2026-12-31", "gemini:gemini-2.5-flash-lite", "gemini-3.5-flash-lite", plain, 0.3 + 0.25},
		{"2026-12-31", "openai:gpt-4o-2024-08-06", "", cached, 1.5 + 0.5 + 1},
		{"2026-12-31", "openai:mine", "mine.gguf", plain, 1.2},
		{"2026-12-31", "openai:mine", "gpt-4o", plain, 1.2},
		{"2026-12-31", "openai:gpt-6-astra", "", &focus.Usage{Input: 1_000_000, CacheWrites: new(800_000)}, 2 + 10},
		{"2026-12-31", "openai:mine", "", cached, -1},
		{"2026-12-31", "openai:gpt-4o-mini", "", plain, -1},
		{"2026-12-31", "openai:gpt-4o", "", nil, -1},
	} {
		list, err := load(t, own, c.day)
		if err != nil {
			t.Fatal(err)
		}
		got := -1.0
		if usd := list.Cost(c.model, focus.Reply{Version: c.version, Usage: c.usage}); usd != nil {
			got = *usd
		}
		if math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestSpellings(t *testing.T) {
	list, err := load(t, `prices:
  - {model: My_Model.2, input: 11, output: 0}
  - {model: one/my-model-2, input: 12, output: 0}
  - {model: one/gpt-4o, input: 13, output: 0}
  - {model: "azure:gpt-5.5", input: 14, output: 0}
  - {model: gpt-5.5, input: 15, output: 0}
  - {model: claude-opus-5.5, input: 16, output: 0}
  - {model: "exec:./agent", input: 17, output: 0}
`, "2027-01-01")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		model, version string
		want           float64 // -1 is unknown
	}{
		{"anthropic:claude-haiku-4-5-20251001", "", 1},
		{"openai:anthropic/claude-4.5-haiku", "", 1},
		{"vertex:claude-haiku-4-5@20251001", "", 1},
		{"openai:us.anthropic.claude-haiku-4-5-20251001-v1:0", "", 1},
		{"vertex:publishers/google/models/gemini-3.6-flash", "", 1.5},
		{"azure:our-deployment", "gpt-5.4-2026-03-05", 2.5},
		{"openai:openai/gpt-5.4:free", "", -1},
		{"openai:gpt-5.4-turbo", "", -1},
		{"exec:python3 agents/gpt-4o", "", -1},
		{"files:answers/gpt-4o", "", -1},
		{"files:answers/my-model-2", "", -1},
		{"exec:python3 agent.py", "gpt-4o", 2.5},
		{"exec:./agent", "gpt-4o", 17},
		{"exec:../agent", "", -1},
		{"openai:two/my-model-2", "", 11},
		{"openai:one/my-model-2", "My_Model.2", 12},
		{"openai:one/gpt-4o", "", 13},
		{"openai:two/gpt-4o", "", 2.5},
		{"azure:gpt-5.5", "gpt-5.5-2026-04-23", 14},
		{"openai:gpt-5.5", "gpt-5.5-2026-04-23", 15},
		{"openai:claude-opus-5.5", "", 16},
		{"anthropic:claude-opus-5-5", "", 4},
	} {
		got := -1.0
		if usd := list.Cost(c.model, focus.Reply{Version: c.version, Usage: &focus.Usage{Input: 1e6}}); usd != nil {
			got = *usd
		}
		if got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestAPriceLeftOutIsNotZero(t *testing.T) {
	if _, err := load(t, "prices:\n  - {model: a, input: 1, output: 1}\n  - {model: b, input: 1}\n",
		"2026-12-31"); err == nil || !strings.Contains(err.Error(), "prices.yaml:3:") {
		t.Errorf("got %v", err)
	}
}

func TestAnOverrideThatMissesItsModelIsAnError(t *testing.T) {
	for _, c := range []struct{ priced, models, blamed string }{
		{"gpt-6-lunar", "openai:gpt-6-luna", "gpt-6-lunar"},
		{"gpt-4o", "openai:gpt-6-luna", "gpt-4o"},
		{"gpt-4o", "", "gpt-4o"},
		{"mine gpt-6-lunar", "openai:mine openai:gpt-6-luna", "gpt-6-lunar"},
		{"mine gpt-4o", "openai:mine openai:gpt-6-luna", ""},
		{"claude-haiku-4-5", "openai:anthropic/claude-4.5-haiku", ""},
		{"one/mine", "openai:two/mine", "one/mine"},
		{"claude-haiku-4.5", "anthropic:claude-haiku-4-5", "claude-haiku-4.5"},
		{"mine another", "openai:mine", ""},
		{"openai:gpt-4o-2024-08-06", "openai:gpt-4o", ""},
	} {
		text := "prices:\n"
		for name := range strings.FieldsSeq(c.priced) {
			text += "  - {model: '" + name + "', input: 1, output: 1}\n"
		}
		list, err := load(t, text, "2026-12-31")
		if err != nil {
			t.Fatal(err)
		}
		err = list.CheckOverrides(strings.Fields(c.models))
		if (err != nil) != (c.blamed != "") || err != nil && !strings.Contains(err.Error(), `"`+c.blamed+`"`) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
