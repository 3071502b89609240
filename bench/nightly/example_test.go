package nightly_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/focusbench/focusbench/bench/nightly"
	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/runner/experiment"
)

func ExampleRun() {
	history, err := os.MkdirTemp("", "history")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(history)

	e := experiment.Experiment{
		Selection: datasets.Selection{Limit: 1},
		Modes:     []string{"window"},
		Baseline:  &experiment.Baseline{Mode: "full"},
	}
	night := nightly.Options{Gate: compare.DefaultGate, History: history}
	if err := night.Check(e); err != nil {
		log.Fatal(err)
	}
	opened, err := e.Prepare(context.Background(), experiment.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer opened.Close()
	review, err := nightly.Run(context.Background(), opened.Plan, night)
	if err != nil {
		log.Fatal(err)
	}
	c := review.Comparisons[0]
	fmt.Println(c.Candidate, "against", c.Baseline, "is", review.Verdict)
	// Output: window against baseline is inconclusive
}
