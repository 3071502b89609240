package reports

import (
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/runner/runs"
)

// A BetterUnit is a unit under which most of a variant's misses would be hits.
type BetterUnit struct {
	Unit replies.Unit `json:"coords"`
	// Misses counts the missed clicks that were read again, and Hits those that then hit.
	Misses int `json:"misses"`
	Hits   int `json:"hits"`
}

// betterUnit reads a sample of the arm's missed clicks again under each other unit.
func (a Arm) betterUnit() *BetterUnit {
	const sample, leastHits = 500, 2
	used := replies.Unit(a.Settings["coords"])
	if used == "" {
		return nil
	}
	misses, hits := 0, map[replies.Unit]int{}
	for label, t := range a.finished {
		step := t.Last()
		label = step.LabelIn(label)
		if t.Outcome != runs.Miss || len(label.Targets) == 0 || len(step.Calls) == 0 {
			continue
		}
		call := &step.Calls[len(step.Calls)-1]
		if call.Point == nil || !shows(call.View.Crop, label.Targets) {
			continue // no unit could mend it
		}
		for _, unit := range replies.Units {
			if unit != used && hitsAs(unit, call, label) {
				hits[unit]++
			}
		}
		misses++
		if misses == sample {
			break
		}
	}
	best := BetterUnit{Misses: misses}
	for _, unit := range replies.Units {
		if hits[unit] > best.Hits {
			best.Unit, best.Hits = unit, hits[unit]
		}
	}
	if best.Hits < leastHits || 2*best.Hits <= misses {
		return nil
	}
	return &best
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
