package reports

import (
	"fmt"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A BetterUnit is a unit under which a variant would hit far more often.
type BetterUnit struct {
	Unit replies.Unit `json:"coords"`
	// Misses counts the missed clicks that were read again, and Hits those that then hit.
	Misses int `json:"misses"`
	Hits   int `json:"hits"`
}

func (b BetterUnit) warning(v Variant) string {
	remedy := fmt.Sprint("run it with --coords ", b.Unit)
	if v.Settings["coords"] == "" {
		remedy = `a results file must give "pred" in pixels`
	}
	return fmt.Sprintf("%d of %d missed clicks of %s would be hits if its replies were read as %s. Its figures are probably wrong; %s.",
		b.Hits, b.Misses, v.Name, b.Unit, remedy)
}

// betterUnit reads a sample of the arm's missed clicks again under each other unit.
func (a Arm) betterUnit() *BetterUnit {
	const sample = 500
	used := replies.Unit(a.Settings["coords"])
	if a.Run.Imported {
		used = replies.Pixels
	}
	if used == "" {
		return nil
	}
	var best BetterUnit
	hitsAsRead := 0
	hits := map[replies.Unit]int{}
	for label, t := range a.finished {
		step := t.Last()
		label = step.LabelIn(label)
		if len(label.Targets) == 0 || len(step.Calls) == 0 {
			continue
		}
		if t.Outcome == runs.Hit {
			hitsAsRead++
		}
		call := &step.Calls[len(step.Calls)-1]
		if a.Run.Imported {
			call = importedCall(label, t)
		}
		if t.Outcome != runs.Miss || call.Point == nil || !shows(call.View.Crop, label.Targets) {
			continue // no unit could mend it
		}
		for _, unit := range replies.Units {
			if unit != used && hitsAs(unit, call, label) {
				hits[unit]++
			}
		}
		best.Misses++
		if best.Misses == sample {
			break
		}
	}
	for _, unit := range replies.Units {
		if hits[unit] > best.Hits {
			best.Unit = unit
			best.Hits = hits[unit]
		}
	}
	mendsMost := best.Hits >= 2 && 2*best.Hits > best.Misses
	// On a hard benchmark a model misses most targets in its own unit too.
	farAhead := best.Hits >= 10 && best.Hits > 3*hitsAsRead
	if !mendsMost && !farAhead {
		return nil
	}
	return &best
}

// importedCall returns a call on the whole screen whose reply is the trial's
// click. It has no point if the results file gave no click or no size.
func importedCall(label *runs.Label, t *runs.Trial) *focus.Call {
	var call focus.Call
	if size := label.Screen.Size; t.Click != nil && !size.Box().Empty() {
		call.View.Crop = size.Box()
		call.View.Size = size
		call.Text = fmt.Sprintf("[%f, %f]", t.Click.X, t.Click.Y)
		call.Point = &geom.PicturePoint{X: t.Click.X, Y: t.Click.Y}
	}
	return &call
}

func hitsAs(unit replies.Unit, call *focus.Call, label *runs.Label) bool {
	frame := replies.Frame{Unit: unit, Picture: call.View.Size, Seen: call.SentSize()}
	if unit == replies.QwenResized {
		frame.Seen = tokens.Qwen2.Seen(frame.Seen)
	}
	location, err := frame.Location(call.Text)
	click, inside := call.View.Translate(location.Point)
	return err == nil && inside && label.Hit(click)
}
