package models_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func ExampleOpen() {
	// Any --model will do, such as "gemini:gemini-3.8-flash". This one clicks the middle of its picture.
	model, err := models.Open(models.Spec{Model: "exec:python3 ../../docs/examples/agent.py"})
	if err != nil {
		log.Fatal(err)
	}
	defer model.Close()

	shot := screen.FromImage(image.NewRGBA(image.Rect(0, 0, 800, 600)), nil)
	decision, err := model.Agent(focus.Full()).Decide(context.Background(), "Save", shot)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(decision.Click.X, decision.Click.Y)
	// Output: 400 300
}
