// Command api uses focusbench as a library, so that package scale can measure that as a process.
//
//	api decide DATASET   has an agent decide each scenario, as a user's program would
//	api bench DATASET    benchmarks a locator with bench.Run
//	api resize FILE...   prints what peer/pillow_resize.py prints
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"sync/atomic"
	"testing"

	"github.com/focusbench/focusbench/bench"
	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) >= 2 {
		switch args[0] {
		case "decide":
			return decide(args[1])
		case "bench":
			return benchmark(args[1])
		case "resize":
			return resize(args[1:])
		}
	}
	return errors.New("usage: api {decide DATASET | bench DATASET | resize FILE...}")
}

// A model asks for each picture's file, and answers at once.
type model struct{ located atomic.Int64 }

func (m *model) Locate(ctx context.Context, q focus.Query) (focus.Location, error) {
	m.located.Add(1)
	_, err := q.Picture.File(ctx)
	return focus.Location{Point: geom.PicturePoint{X: 30, Y: 20}}, err
}

func (m *model) Detect(ctx context.Context, q focus.Query) (focus.Detection, error) {
	_, err := q.Picture.File(ctx)
	return focus.Detection{Found: true, Box: geom.PictureBox{X: 400, Y: 200, W: 960, H: 720}, Confidence: 1}, err
}

func decide(dataset string) error {
	d, err := datasets.Open(dataset, datasets.Options{})
	if err != nil {
		return err
	}
	m := new(model)
	agent := focus.Agent{Mode: focus.Focused(), Detector: m, Locator: m}
	for _, scenario := range d.Scenarios {
		s, err := d.Screen(scenario)
		if err != nil {
			return err
		}
		if _, err := agent.Decide(context.Background(), scenario.Command, s); err != nil {
			return err
		}
	}
	return nil
}

func benchmark(dataset string) error {
	testing.Init()
	if err := flag.Set("test.benchtime", "1x"); err != nil {
		return err
	}
	m := new(model)
	e := experiment.Experiment{Dataset: dataset, Modes: []string{"full", "window"}}
	failed := false
	testing.Benchmark(func(b *testing.B) {
		defer func() { failed = b.Failed() }()
		bench.Run(b, bench.Options{Experiment: e, Locator: m})
	})
	if failed || m.located.Load() == 0 {
		return errors.New("the benchmark failed")
	}
	return nil
}
