package reports

import (
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Cause is why a trial did not hit.
type Cause string

// The causes.
const (
	WrongWindow    Cause = "wrong window"
	CropCutOff     Cause = "crop cut the target off"
	MissedInWindow Cause = "missed inside the right window"
	Missed         Cause = "missed" // the right window is not labelled
	OutsidePicture Cause = "pointed outside the picture"
	ShouldHave     Cause = "should have clicked"
	ShouldNotHave  Cause = "should not have clicked"
	NoEffect       Cause = "on target, with no effect" // live only
	Unreadable     Cause = "unparsable"
	Outage         Cause = "error"
)

// Causes lists every cause, in the order of the tables.
var Causes = []Cause{
	WrongWindow, CropCutOff, MissedInWindow, Missed, OutsidePicture,
	ShouldHave, ShouldNotHave, NoEffect, Unreadable, Outage,
}

// CauseOf returns why t did not hit, or "" if it did.
func CauseOf(label *runs.Label, t *runs.Trial) Cause {
	step := t.Last()
	label = step.LabelIn(label)
	switch {
	case t.Outcome == runs.Hit:
		return ""
	case t.Outcome == runs.Error:
		return Outage
	case t.Outcome == runs.Unparsable:
		return Unreadable
	case step.Live != nil && step.Live.Boxed == runs.Hit:
		return NoEffect
	case label.Absent:
		return ShouldNotHave
	}
	return causeOfMiss(label.Targets, step.Result)
}

func causeOfMiss(targets []scenarios.Target, r focus.Result) Cause {
	anyWindow := func(match func(geom.ScreenBox) bool) bool {
		return slices.ContainsFunc(targets, func(t scenarios.Target) bool { return !t.Window.Empty() && match(t.Window) })
	}
	labelled := anyWindow(func(geom.ScreenBox) bool { return true })
	switch {
	case !r.Crop.Empty() && !shows(r.Crop, targets):
		// A crop that is largely the right window, or has a good part of it, chose well and cut badly.
		if labelled && !anyWindow(func(w geom.ScreenBox) bool {
			shared := w.Intersect(r.Crop).Area()
			return shared >= w.Area()/3 || shared >= 0.9*r.Crop.Area()
		}) {
			return WrongWindow
		}
		return CropCutOff
	case r.Answer == focus.Absent:
		return ShouldHave
	case r.Click == nil:
		return OutsidePicture
	case !labelled:
		return Missed
	case anyWindow(func(w geom.ScreenBox) bool { return w.Contains(*r.Click) }):
		return MissedInWindow
	}
	return WrongWindow
}

func (a Arm) causes() map[Cause]int {
	counts := map[Cause]int{}
	for _, row := range a.rows {
		if row.Cause != "" {
			counts[row.Cause]++
		}
	}
	return counts
}

// errorMessages returns nil if no trial ended in an error.
func (a Arm) errorMessages() map[string]int {
	counts := map[string]int{}
	for _, row := range a.rows {
		for _, e := range *row.events {
			if e.kind == endedInError {
				counts[e.name]++
			}
		}
	}
	if len(counts) == 0 {
		return nil
	}
	return counts
}
