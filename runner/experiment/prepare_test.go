package experiment_test

import (
	"context"
	"fmt"
	"image"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

var (
	wholeScreen = geom.ScreenBox{W: 640, H: 320}
	leftHalf    = geom.ScreenBox{W: 320, H: 320}
	rightHalf   = geom.ScreenBox{X: 320, W: 320, H: 320}
)

// dataset writes two scenarios on a 640x320 screen with the given windows, and returns its folder.
func dataset(t *testing.T, labelled geom.ScreenBox, windows ...screen.Window) string {
	t.Helper()
	file, err := screen.Encode(image.NewRGBA(wholeScreen.Rect()))
	check(t, err)
	var list []scenarios.Scenario
	for i, command := range []string{"Save in Ledger", "Print in Ledger"} {
		target := scenarios.Target{Box: geom.ScreenBox{X: float64(40 * i), W: 20, H: 20}, Window: labelled}
		list = append(list, scenarios.Scenario{Command: command, Targets: []scenarios.Target{target}})
	}
	dir := t.TempDir()
	check(t, datasets.Add(dir, "desk", file, windows, list))
	return dir
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// served returns a model on a loopback server that always clicks (5, 5), and the count of its calls.
func served(t *testing.T) (experiment.Model, *atomic.Int64) {
	calls := new(atomic.Int64)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		calls.Add(1)
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprint(w, `{"choices":[{"message":{"content":"(5, 5)"}}]}`)
	}))
	t.Cleanup(server.Close)
	return experiment.Model{Spec: models.Spec{Model: "openai:gpt-6-astra", BaseURL: server.URL}}, calls
}

func prepare(t *testing.T, e experiment.Experiment, options experiment.Options) runner.Plan {
	t.Helper()
	opened, err := e.Prepare(t.Context(), options)
	check(t, err)
	t.Cleanup(func() { check(t, opened.Close()) })
	return opened.Plan
}

// hits runs plan in dir, and returns how many of its trials are hits.
func hits(t *testing.T, plan runner.Plan, dir string) (count int) {
	t.Helper()
	check(t, runner.Run(t.Context(), plan, dir))
	run, err := runs.Read(dir)
	check(t, err)
	for _, trial := range run.Trials {
		if trial.Outcome == runs.Hit {
			count++
		}
	}
	return count
}

func TestAPreparedPlanRunsAsItIs(t *testing.T) {
	model, calls := served(t)
	e := experiment.Experiment{Dataset: dataset(t, leftHalf), Models: []experiment.Model{model}, Modes: []string{"full"}}
	plan := prepare(t, e, experiment.Options{MemorySample: 1})
	if calls.Load() != 0 || plan.Workers != 4 || plan.MemorySample != 1 || plan.Variants[0].Expected == nil {
		t.Fatalf("after %d calls the plan is %+v", calls.Load(), plan)
	}
	first := t.TempDir()
	if got := hits(t, plan, first); got != 1 || calls.Load() != 2 {
		t.Errorf("%d hits from %d calls, want 1 from 2", got, calls.Load())
	}
	e.Reuse = first
	if got := hits(t, prepare(t, e, experiment.Options{}), t.TempDir()); got != 1 || calls.Load() != 2 {
		t.Errorf("with reuse, %d hits and %d calls in all", got, calls.Load())
	}
}

func TestACoordinatorNeedsNoKey(t *testing.T) {
	t.Setenv("ANTHROPIC_API_KEY", "")
	for _, e := range []experiment.Experiment{{Dataset: dataset(t, leftHalf)}, {Live: true}} {
		e.Models = named("anthropic:claude-sonnet-5-5")
		if _, err := e.Prepare(t.Context(), experiment.Options{}); !says(err, "needs an API key") {
			t.Errorf("on this machine: %v", err)
		}
		plan := prepare(t, e, experiment.Options{Elsewhere: true, MemorySample: 5})
		full := plan.Variants[0]
		if plan.Workers != 16 || plan.MemorySample != 0 || full.Agent.Locator != nil || full.Expected == nil {
			t.Errorf("%d workers and a memory sample of %d, with %+v", plan.Workers, plan.MemorySample, full)
		}
		if isLive := plan.Suite.Labels[0].Task != nil; isLive != e.Live {
			t.Errorf("live is %v, and the suite is %s", e.Live, plan.Suite.Name)
		}
	}
}

func TestADisplayTakesOneLiveTrialAtATime(t *testing.T) {
	for want, e := range map[string]experiment.Experiment{
		"add --live":     {},
		"drop --workers": {Live: true, Workers: 2},
	} {
		if _, err := e.Prepare(t.Context(), experiment.Options{Display: "none"}); !says(err, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACallersOwnLocator(t *testing.T) {
	locator := focus.LocatorFunc(func(context.Context, focus.Query) (focus.Location, error) {
		return focus.Location{Point: geom.PicturePoint{X: 45, Y: 5}}, nil
	})
	plan := prepare(t, experiment.Experiment{Dataset: dataset(t, leftHalf)}, experiment.Options{Locator: locator})
	if got := names(plan); got != "full window" || plan.Parallel() != runtime.GOMAXPROCS(0) {
		t.Errorf("the variants are %s, on %d workers", got, plan.Parallel())
	}
	if got := hits(t, plan, t.TempDir()); got != 2 {
		t.Errorf("%d hits, want one for each variant", got)
	}
}

func TestModelsOnOneServerNeedOneRateLimit(t *testing.T) {
	slow, _ := served(t)
	fast := slow
	fast.Name = "fast"
	fast.RPM = 600
	_, err := experiment.Experiment{Models: []experiment.Model{slow, fast}}.Open(io.Discard)
	if !says(err, "give them the same rpm") {
		t.Errorf("got %v", err)
	}
}

func TestAModeThatCanOnlyFallBackIsNamedBeforeTheFirstCall(t *testing.T) {
	window := func(id uint32, title string, frame geom.ScreenBox, focused bool) screen.Window {
		return screen.Window{ID: id, Title: title, Class: title, Type: screen.Normal, Frame: frame, Focused: focused}
	}
	mail := window(2, "Mail", rightHalf, false)
	for name, c := range map[string]struct{ dataset, modes, reason string }{
		"screenshots alone": {
			dataset(t, geom.ScreenBox{}), "window window-asked active oracle shrunk", "they have no window lists",
		},
		"no labelled windows": {
			dataset(t, geom.ScreenBox{}, window(1, "Ledger", leftHalf, true), mail),
			"oracle shrunk", "they have no labelled windows",
		},
		"one maximised window": {
			dataset(t, wholeScreen, window(1, "Ledger", wholeScreen, true)),
			"window window-asked active oracle shrunk", "their window lists give it no crop",
		},
		"no focus": {
			dataset(t, leftHalf, window(1, "Ledger", leftHalf, false), mail),
			"active", "their window lists give it no crop",
		},
		"all that they need": {dataset(t, leftHalf, window(1, "Ledger", leftHalf, true), mail), "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			model, calls := served(t)
			e := experiment.Experiment{
				Dataset:    c.dataset,
				Models:     []experiment.Model{model},
				Modes:      experiment.ModeNames(),
				RetryWhole: []string{experiment.On, experiment.Off},
			}
			plan := prepare(t, e, experiment.Options{})
			var warned []string
			plan.Notify = func(sentence string) {
				rest, ok := strings.CutPrefix(sentence, "Warning: on these scenarios the mode ")
				if ok && calls.Load() == 0 {
					warned = append(warned, strings.Fields(rest)[0])
				}
			}
			check(t, plan.Play(t.Context(), nil, func(trial runs.Trial) error {
				v, _ := plan.Variant(trial.Variant)
				if slices.Contains(warned, v.Mode) && !trial.Last().Crop.Empty() && trial.Last().Crop != wholeScreen {
					t.Errorf("%s cropped after all", v.Name)
				}
				return nil
			}))
			if got := strings.Join(warned, " "); got != c.modes {
				t.Fatalf("warned of %q, want %q", got, c.modes)
			}
			if c.reason != "" && !strings.Contains(plan.Warnings[0], "because "+c.reason+".") {
				t.Errorf("got %q, want %q", plan.Warnings[0], c.reason)
			}
			if got := estimate(t, e).Warnings; !slices.Equal(got, plan.Warnings) {
				t.Errorf("the estimate warns of %q, and the run of %q", got, plan.Warnings)
			}
		})
	}
}

func estimate(t *testing.T, e experiment.Experiment) experiment.Estimates {
	t.Helper()
	d, err := e.OpenDataset()
	check(t, err)
	estimates, err := e.Estimate(t.Context(), d)
	check(t, err)
	return estimates
}

// The model counts 1.2 tokens for each 32-pixel patch: 240 for the screen, and 120 for half of it.
// The prompts are the commands alone, of 3 tokens each. A locator is taken to answer in 15, and a detector in 60.
func TestEstimates(t *testing.T) {
	e := experiment.Experiment{
		Dataset: dataset(t, leftHalf),
		Models:  named("openai:gpt-6-astra"),
		Prompts: []string{write(t, "bare.tmpl",
			`{{define "locate"}}{{.Command}}{{end}}{{define "detect"}}{{.Command}}{{end}}`)},
		Prices:  write(t, "prices.yaml", "prices:\n  - {model: gpt-6-astra, input: 1, output: 2}\n"),
		Modes:   []string{"full", "focused"},
		Repeats: 5,
	}
	estimates := estimate(t, e)
	plan := prepare(t, e, experiment.Options{Elsewhere: true})
	for i, want := range []struct{ calls, image, input, output int }{
		{calls: 10, image: 2400, input: 2430, output: 150},
		{calls: 20, image: 3600, input: 3660, output: 750},
	} {
		got := estimates.Variants[i]
		counts := []int{got.Trials, got.Calls, *got.ImageTokens, *got.InputTokens, *got.OutputTokens}
		if !slices.Equal(counts, []int{10, want.calls, want.image, want.input, want.output}) {
			t.Errorf("%s: got %v, want 10 trials and %+v", got.Variant, counts, want)
		}
		usd := float64(want.input+2*want.output) / 1e6
		forecast := 10 * *plan.Variants[i].Expected
		if math.Abs(*got.USD-usd) > 1e-12 || math.Abs(forecast-usd) > 1e-12 {
			t.Errorf("%s: estimated $%g and forecast $%g, want $%g", got.Variant, *got.USD, forecast, usd)
		}
	}
	// A detection costs 243 + 2*60, and each crop saves 120.
	if full, focused := estimates.Variants[0], estimates.Variants[1]; full.BreakEven != nil || *focused.BreakEven != 4 {
		t.Errorf("full breaks even at %v, and focused at %d", full.BreakEven, *focused.BreakEven)
	}
}

func TestWhatIsUnknownIsNotEstimatedAsZero(t *testing.T) {
	e := experiment.Experiment{Dataset: dataset(t, leftHalf), Models: named("openai:unheard-of"), Modes: []string{"full"}}
	if got := estimate(t, e).Variants[0]; got.Calls != 2 || got.InputTokens != nil || got.USD != nil {
		t.Errorf("got %+v", got)
	}
	e.MaxCost = 1
	if _, err := e.Outline(); !says(err, "--max-cost needs the price of openai:unheard-of") {
		t.Errorf("got %v", err)
	}
}
