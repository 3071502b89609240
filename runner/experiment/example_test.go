package experiment_test

import (
	"context"
	"fmt"
	"log"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// A mode of your own can be a new framer in the existing parts.
func Example_ownMode() {
	topHalf := focus.FramerFunc(func(_ context.Context, step *focus.Step) (focus.Framing, error) {
		box := step.Screen.Size.Box()
		box.H /= 2
		return focus.Framing{Box: box}, nil
	})
	e := experiment.Experiment{
		Selection: datasets.Selection{Limit: 1},
		OwnModes:  map[string]focus.Mode{"top-half": focus.Cropped{Framer: topHalf}},
		Modes:     []string{"top-half"},
	}

	opened, err := e.Prepare(context.Background(), experiment.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer opened.Close()
	// runner.Run would keep the trials in a folder, for focusbench report.
	err = opened.Plan.Play(context.Background(), nil, func(t runs.Trial) error {
		crop := t.Last().Crop
		fmt.Printf("%s cropped to a shape of %.0f:9\n", t.Variant, 9*crop.W/crop.H)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: top-half cropped to a shape of 32:9
}
