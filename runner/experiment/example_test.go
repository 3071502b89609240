package experiment_test

import (
	"context"
	"fmt"
	"log"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/action"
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

// An actor of your own pursues whole tasks. This one presses Escape, and gives up.
func Example_ownActor() {
	actor := agent.ActorFunc(func(_ context.Context, q agent.Query) (agent.Answer, error) {
		if q.Turn == 0 { // q.Command is the goal, and q.Picture.File gives the screenshot
			return agent.Answer{Actions: []action.InPicture{{Kind: action.Key, Keys: "escape"}}}, nil
		}
		return agent.Answer{Actions: []action.InPicture{{Kind: action.GiveUp}}}, nil
	})
	e := experiment.Experiment{Live: true, Goals: true, Modes: []string{"window"}, Selection: datasets.Selection{Limit: 1, Category: "single-app"}}

	opened, err := e.Prepare(context.Background(), experiment.Options{Actor: actor})
	if err != nil {
		log.Fatal(err)
	}
	defer opened.Close()
	err = opened.Plan.Play(context.Background(), nil, func(t runs.Trial) error {
		fmt.Println(t.Outcome, "after", len(t.Steps), "turns", t.Error)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: miss after 2 turns
}
