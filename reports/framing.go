package reports

import (
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Framing says how well a mode chose its crops.
type Framing struct {
	Decisions int                    `json:"decisions"`
	Cropped   int                    `json:"cropped"`
	Fallbacks map[focus.Fallback]int `json:"fallbacks"`
	// HoldsTarget is the share of crops, on scenarios with a target, that show a target's centre.
	HoldsTarget *float64 `json:"holds_target"`
	// PictureHoldsTarget is the same share of all last pictures, so a fallback to the whole screen counts too.
	PictureHoldsTarget *float64 `json:"picture_holds_target"`
	// Scale is how many pixels of the last picture stand for one of the screen, on average.
	Scale *float64 `json:"picture_scale"`
	// MeanIoU is the crops' overlap with the right window, where that is labelled.
	MeanIoU *float64 `json:"mean_iou"`
}

// FellBack counts the decisions that fell back, for any reason.
func (f Framing) FellBack() (n int) {
	for _, count := range f.Fallbacks {
		n += count
	}
	return n
}

// crops counts a trial's steps, and how they were cropped.
type crops struct {
	steps, cropped int32
	// withTarget counts the crops on steps that have a target, and holding those that show it.
	withTarget, holding int32
	// withWindow counts the crops on steps whose window is labelled.
	withWindow int32
	// pictured counts the steps that have a target and sent a picture, and showing those whose last one shows it.
	pictured, showing int32
}

// cropsOf also returns the sum of the crops' IoU with their windows.
func cropsOf(task *runs.Label, t *runs.Trial) (c crops, overlap float64) {
	c.steps = int32(len(t.Steps))
	for i := range t.Steps {
		step := &t.Steps[i]
		targets := step.LabelIn(task).Targets
		if !step.Crop.Empty() {
			overlap += c.addCrop(step.Crop, targets)
		}
		if call := lastPicture(step); call != nil && len(targets) > 0 {
			c.pictured++
			if shows(call.View.Crop, targets) {
				c.showing++
			}
		}
	}
	return c, overlap
}

// lastPicture returns the step's last call that had a picture, or nil.
func lastPicture(step *runs.Step) *focus.Call {
	for i := len(step.Calls) - 1; i >= 0; i-- {
		if call := &step.Calls[i]; !call.View.Crop.Empty() {
			return call
		}
	}
	return nil
}

func scaleOf(t *runs.Trial) float32 {
	last := t.Last()
	call := lastPicture(&last)
	if call == nil {
		return 0
	}
	return float32(float64(call.SentSize().W) / call.View.Crop.W)
}

func (c *crops) addCrop(crop geom.ScreenBox, targets []scenarios.Target) (overlap float64) {
	c.cropped++
	if len(targets) > 0 {
		c.withTarget++
	}
	if shows(crop, targets) {
		c.holding++
	}
	best := -1.0
	for _, target := range targets {
		if !target.Window.Empty() {
			best = max(best, crop.IoU(target.Window))
		}
	}
	if best >= 0 {
		c.withWindow++
	}
	return max(best, 0)
}

// shows reports whether crop holds the centre of any of targets.
func shows(crop geom.ScreenBox, targets []scenarios.Target) bool {
	return slices.ContainsFunc(targets, func(t scenarios.Target) bool { return crop.Contains(t.Bounds().Centre()) })
}

func (a Arm) framing() Framing {
	f := Framing{Fallbacks: map[focus.Fallback]int{}}
	var withTarget, holding, withWindow, overlap, pictured, showing, scaled, scales float64
	for _, row := range a.finished {
		c := &row.crops
		f.Decisions += int(c.steps)
		f.Cropped += int(c.cropped)
		withTarget += float64(c.withTarget)
		holding += float64(c.holding)
		withWindow += float64(c.withWindow)
		overlap += row.overlap
		pictured += float64(c.pictured)
		showing += float64(c.showing)
		if row.scale > 0 {
			scaled++
			scales += float64(row.scale)
		}
		for _, e := range *row.events {
			if e.kind == fellBack {
				f.Fallbacks[focus.Fallback(e.name)]++
			}
		}
	}
	f.HoldsTarget = meanOf(holding, withTarget)
	f.PictureHoldsTarget = meanOf(showing, pictured)
	f.Scale = meanOf(scales, scaled)
	f.MeanIoU = meanOf(overlap, withWindow)
	return f
}

// meanOf returns nil for a mean of nothing.
func meanOf(sum, count float64) *float64 {
	if count == 0 {
		return nil
	}
	return new(sum / count)
}
