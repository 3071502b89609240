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
	for s, row := range a.finished {
		if s.Absent {
			continue
		}
		if row.Outcome == runs.Hit {
			hitsAsRead++
		}
		call, label := a.missedCall(s, row)
		if call == nil {
			continue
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

// missedCall reads a trial again and returns its last call, if that was a missed
// click which another unit might mend.
func (a Arm) missedCall(s *Scenario, row *Row) (*focus.Call, *runs.Label) {
	if row.Outcome != runs.Miss || row.Cause == ShouldHave {
		return nil, nil
	}
	t, err := a.Run.Trial(row.Line)
	if err != nil {
		return nil, nil // the figures stand without this advice
	}
	step := t.Last()
	if len(step.Calls) == 0 {
		return nil, nil
	}
	label := step.LabelIn(s.label())
	call := &step.Calls[len(step.Calls)-1]
	if a.Run.Imported {
		call = importedCall(s.size, t)
	}
	if call.Point == nil || !shows(call.View.Crop, label.Targets) {
		return nil, nil
	}
	return call, label
}

// importedCall returns a call on the whole screen whose reply is the trial's
// click. It has no point if the results file gave no click or no size.
func importedCall(size geom.Size, t *runs.Trial) *focus.Call {
	var call focus.Call
	if t.Click != nil && !size.Box().Empty() {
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

// SeemsDownscaled reports whether the server probably shrank the pictures, which moves answers in pixels.
func (v Variant) SeemsDownscaled() bool {
	// No provider that keeps a picture's size charges as little as a token for this many pixels.
	const pixelsPerToken = 4000
	if v.PerTrial == nil || v.PerTrial.InputTokens == nil || !replies.Unit(v.Settings["coords"]).InPixels() {
		return false
	}
	reported := *v.PerTrial.InputTokens
	mostlyMisses := 2*v.Clicks.Hits < v.Clicks.Trials
	if estimated := v.PerTrial.EstimatedTokens; HasBudget(v.Setup) && estimated != nil {
		// A budget may lower the tokens and keep the pixels, which only the model's own rule allows for.
		const shortfall = 4
		return mostlyMisses && *estimated > shortfall*(reported+*v.PerTrial.OutputTokens)
	}
	return mostlyMisses && v.PerTrial.Pixels > pixelsPerToken*reported
}
