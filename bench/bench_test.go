package bench_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/perf/benchfmt"

	"github.com/focusbench/focusbench/bench"
	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/scenarios/geom"
)

var (
	dataset = flag.String("dataset", "", "the dataset's path (default: the embedded set)")
	model   = flag.String("model", "ocr", "the model to measure")
	baseURL = flag.String("base-url", "", "the model's server")
	modes   = flag.String("modes", strings.Join(experiment.DefaultModes, ","), "the modes to compare")
	split   = flag.String("split", "", "keep one split: dev or test")
	limit   = flag.Int("limit", 100, "keep this many scenarios, spread evenly over the categories; 0 keeps all")
	formats = flag.String("image-format", "png", "the pictures' formats: png, jpeg or jpeg:QUALITY")
	budgets experiment.Budgets
)

func init() {
	flag.Var(&budgets, "image-tokens", "cap each picture at these tokens, as in 125,250,native")
}

func BenchmarkGround(b *testing.B) {
	bench.Run(b, bench.Options{Experiment: experiment.Experiment{
		Dataset:     *dataset,
		Selection:   datasets.Selection{Split: *split, Limit: *limit},
		Models:      []experiment.Model{{Spec: models.Spec{Model: *model, BaseURL: *baseURL}}},
		Modes:       strings.Split(*modes, ","),
		ImageTokens: budgets,
		ImageFormat: strings.Split(*formats, ","),
	}})
}

// BenchmarkOwnLocator measures a locator that always clicks the middle, as you would measure yours.
func BenchmarkOwnLocator(b *testing.B) {
	bench.Run(b, bench.Options{Locator: focus.LocatorFunc(func(_ context.Context, q focus.Query) (focus.Location, error) {
		size := q.Picture.Size()
		return focus.Location{Point: geom.PicturePoint{X: float64(size.W) / 2, Y: float64(size.H) / 2}}, nil
	})})
}

func TestBenchstatCanReadTheOutput(t *testing.T) {
	out, err := exec.Command(os.Args[0], "-test.run=^$", "-test.bench=Ground", "-test.benchtime=1x", "-limit=2", "-modes=full,focused").Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	reader := benchfmt.NewReader(bytes.NewReader(out), "output")
	var names []string
	for reader.Scan() {
		result, ok := reader.Result().(*benchfmt.Result)
		if !ok {
			continue
		}
		names = append(names, result.Name.String())
		for _, unit := range []string{"hit-%", "sec/trial", "B/trial", "px/trial", "est-gemini-tokens/trial", "est-total-tokens/trial"} {
			if value, ok := result.Value(unit); !ok || value == 0 && unit != "hit-%" {
				t.Errorf("%s has no %s", result.Name, unit)
			}
		}
	}
	if len(names) != 6 || !strings.Contains(names[5], "category=all/variant=focused") ||
		!strings.HasPrefix(names[1], "Ground/suite=core/category=") || !strings.Contains(names[1], "/variant=focused") {
		t.Errorf("the benchmarks are %q", names)
	}
	if reader.Units().GetBetter("hit-%") != 1 {
		t.Error("benchstat is not told that more hits are better")
	}
}

var counted = flag.Bool("counted", false, "run BenchmarkCounted, which prints a line for each call")

func BenchmarkCounted(b *testing.B) {
	if !*counted {
		b.Skip("only a test needs it")
	}
	locate := func(context.Context, focus.Query) (focus.Location, error) {
		fmt.Fprintln(os.Stderr, "call")
		return focus.Location{Absent: true}, nil
	}
	e := experiment.Experiment{Selection: datasets.Selection{Limit: 10}, Modes: []string{"full"}}
	bench.Run(b, bench.Options{Experiment: e, Locator: focus.LocatorFunc(locate)})
}

func TestTheOverallRowPaysForNothingTwice(t *testing.T) {
	for _, pattern := range []string{"Counted", "Counted//all", "Counted//dialog|Counted//all"} {
		var calls strings.Builder
		cmd := exec.Command(os.Args[0], "-test.run=^$", "-test.bench="+pattern, "-test.benchtime=1x", "-test.count=2", "-counted")
		cmd.Stderr = &calls
		out, err := cmd.Output()
		overall := regexp.MustCompile(`category=all/variant=full.*\s10.00 scenarios`).FindAll(out, -1)
		if made := strings.Count(calls.String(), "call"); err != nil || made != 20 || len(overall) != 2 {
			t.Errorf("%s: %d calls, %v\n%s", pattern, made, err, out)
		}
	}
}
