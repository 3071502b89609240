// Package bench measures a GUI agent with `go test -bench`, in a form that
// benchstat compares.
//
//	func BenchmarkMyAgent(b *testing.B) {
//		bench.Run(b, bench.Options{Locator: focus.LocatorFunc(myLocate)})
//	}
//
// One iteration is a whole pass over a category, and every metric is per trial.
// Pass -benchtime=1x when calls cost money.
package bench

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/focus"
)

// Options say what to benchmark.
type Options struct {
	// Experiment chooses the dataset, the modes and, if Locator is nil, the model.
	Experiment experiment.Experiment
	// Locator and Detector are your own models. With no Detector, only the
	// modes that need none are run by default.
	Locator  focus.Locator
	Detector focus.Detector
}

// Run runs a sub-benchmark for each category and variant, named
// suite=NAME/category=NAME/variant=NAME, and last one for each variant whose category
// is "all". Those make no call that a category has made. A trial that ends in an error fails the benchmark.
func Run(b *testing.B, o Options) {
	plan, err := o.plan(b)
	if err != nil {
		b.Fatal(err)
	}
	printUnits()
	s := newSession(plan)
	for _, category := range s.categories {
		for _, v := range plan.Variants {
			b.Run(s.name(category, v), func(b *testing.B) { s.measure(b, part{category, v.Name}) })
		}
	}
	for _, v := range plan.Variants {
		b.Run(s.name(reports.All, v), func(b *testing.B) { s.measureAll(b, v.Name) })
	}
}

func (o Options) plan(b *testing.B) (runner.Plan, error) {
	if o.Experiment.Live {
		return runner.Plan{}, errors.New("a benchmark replays screenshots; run a live experiment with runner.Run or focusbench run")
	}
	opened, err := o.Experiment.Prepare(b.Context(), experiment.Options{Log: os.Stderr, Locator: o.Locator, Detector: o.Detector})
	if err != nil {
		return runner.Plan{}, err
	}
	b.Cleanup(func() { opened.Close() })
	plan := opened.Plan
	for _, warning := range slices.Concat(opened.Warnings, plan.Warnings) {
		fmt.Fprintln(os.Stderr, warning)
	}
	if forecast := plan.Forecast(); forecast != "" && o.Locator == nil {
		fmt.Fprintln(os.Stderr, "For each pass over the dataset:", forecast)
	}
	return plan, nil
}

func reportFigures(b *testing.B, f reports.Figures) {
	b.ReportMetric(0, "ns/op") // the time of a pass depends on its size, so hide it
	b.ReportMetric(float64(f.Accuracy.Scenarios), "scenarios")
	b.ReportMetric(100*f.Accuracy.Value, "hit-%")
	if latency, known := f.Latency[reports.Total]; known {
		b.ReportMetric(latency.Mean.Seconds(), "sec/trial")
	}
	if f.PerTrial == nil {
		return
	}
	b.ReportMetric(f.PerTrial.Pixels, "px/trial")
	for rule, estimate := range f.PerTrial.Estimates {
		b.ReportMetric(estimate, "est-"+strings.ToLower(rule)+"-tokens/trial")
	}
	if tokens := f.PerTrial.EstimatedTokens; tokens != nil {
		b.ReportMetric(*tokens, "est-total-tokens/trial")
	}
	if tokens := f.PerTrial.InputTokens; tokens != nil {
		b.ReportMetric(*tokens, "input-tokens/trial")
	}
	if usd := f.PerTrial.USD; usd != nil {
		b.ReportMetric(1000*(*usd), "usd/1k-trials")
	}
}

// printUnits tells benchstat about the metrics.
var printUnits = sync.OnceFunc(func() {
	fmt.Println("Unit hit-% better=higher")
	fmt.Println("Unit scenarios assume=exact")
})

// dimension makes name safe as a value in a benchmark's name, where a slash
// starts the next part and "-4" at the end is taken for the number of cores.
func dimension(name string) string {
	name = strings.Map(func(r rune) rune {
		if r == '/' || r == '=' || unicode.IsSpace(r) {
			return '_'
		}
		return r
	}, name)
	if stem := strings.TrimRight(name, "0123456789"); strings.HasSuffix(stem, "-") {
		return stem[:len(stem)-1] + "_" + name[len(stem):]
	}
	return name
}
