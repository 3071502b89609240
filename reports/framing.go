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
}

// cropsOf also returns the sum of the crops' IoU with their windows.
func cropsOf(task *runs.Label, t *runs.Trial) (c crops, overlap float64) {
	c.steps = int32(len(t.Steps))
	for i := range t.Steps {
		if step := &t.Steps[i]; !step.Crop.Empty() {
			overlap += c.addCrop(step.Crop, step.LabelIn(task).Targets)
		}
	}
	return c, overlap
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
	var withTarget, holding, withWindow, overlap float64
	for _, row := range a.finished {
		c := &row.crops
		f.Decisions += int(c.steps)
		f.Cropped += int(c.cropped)
		withTarget += float64(c.withTarget)
		holding += float64(c.holding)
		withWindow += float64(c.withWindow)
		overlap += row.overlap
		for _, e := range *row.events {
			if e.kind == fellBack {
				f.Fallbacks[focus.Fallback(e.name)]++
			}
		}
	}
	if withTarget > 0 {
		f.HoldsTarget = new(holding / withTarget)
	}
	if withWindow > 0 {
		f.MeanIoU = new(overlap / withWindow)
	}
	return f
}
