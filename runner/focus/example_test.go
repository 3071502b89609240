package focus_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// An agent of your own supplies the models and the screenshot, and does the clicking.
func Example() {
	agent := focus.Agent{
		Mode: focus.Focused(),
		// Real models would send q.Picture.File(ctx) and q.Command to a provider.
		Detector: focus.DetectorFunc(func(context.Context, focus.Query) (focus.Detection, error) {
			window := geom.PictureBox{X: 400, Y: 300, W: 800, H: 600}
			return focus.Detection{Found: true, Application: "editor", Box: window, Confidence: 0.9}, nil
		}),
		Locator: focus.LocatorFunc(func(_ context.Context, q focus.Query) (focus.Location, error) {
			fmt.Println("the locator sees", q.Picture.Size())
			return focus.Location{Point: geom.PicturePoint{X: 50, Y: 20}}, nil
		}),
	}

	screenshot := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	decision, err := agent.Decide(context.Background(), "Save this document", screen.FromImage(screenshot, nil))
	if err != nil {
		log.Fatal(err)
	}
	if decision.Click != nil {
		fmt.Println("click", decision.Click.Pixel(), "in the", decision.Application)
	}
	// Output:
	// the locator sees 800x600
	// click (450,320) in the editor
}
