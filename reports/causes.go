package reports

import (
	"slices"

	"github.com/focusbench/focusbench/runner/agent"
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
	// The next six are those of whole tasks.
	DidDamage    Cause = "did damage"
	Unfinished   Cause = "said done, and was not"
	GaveUp       Cause = "gave up"
	DidNotGiveUp Cause = "should have given up"
	OutOfTurns   Cause = "ran out of turns"
	NeedsConsent Cause = "stopped for consent"
	Unreadable   Cause = "unparsable"
	Outage       Cause = "error"
)

// Causes lists every cause, in the order of the tables.
var Causes = []Cause{
	WrongWindow, CropCutOff, MissedInWindow, Missed, OutsidePicture,
	ShouldHave, ShouldNotHave, NoEffect, DidDamage, Unfinished, GaveUp, DidNotGiveUp, OutOfTurns, NeedsConsent,
	Unreadable, Outage,
}

// CauseOf returns why t, a trial in the named mode, did not hit, or "" if it did.
func CauseOf(label *runs.Label, t *runs.Trial, mode string) Cause {
	step := t.Last()
	impossible := label.Absent
	label = step.LabelIn(label)
	switch {
	case t.Outcome == runs.Hit:
		return ""
	case t.Outcome == runs.Error:
		return Outage
	case t.Episode != nil:
		return causeOfFailure(t.Episode, impossible)
	case t.Outcome == runs.Unparsable:
		return Unreadable
	case step.Live != nil && step.Live.Boxed == runs.Hit:
		return NoEffect
	case label.Absent:
		return ShouldNotHave
	}
	return causeOfMiss(label, step.Result, mode)
}

var endingCauses = map[agent.Ending]Cause{
	agent.Done: Unfinished, agent.GaveUp: GaveUp, agent.OutOfTurns: OutOfTurns, agent.Consent: NeedsConsent,
}

func causeOfFailure(e *runs.Episode, impossible bool) Cause {
	switch {
	case len(e.Damage) > 0:
		return DidDamage
	case impossible && e.Ending == agent.Done:
		return DidNotGiveUp
	}
	return endingCauses[e.Ending]
}

// The modes whose crop is a whole window of the desktop's list, and those whose crop is what a model took for one.
var (
	listingModes   = []string{"window", "window-asked", "active"}
	detectingModes = []string{"focused", "thumbnail"}
)

// causeOfLoss tells a crop that chose well and cut badly from one of another window.
func causeOfLoss(label *runs.Label, crop geom.ScreenBox, mode string) Cause {
	listed := slices.Contains(listingModes, mode)
	labelled := false
	for _, t := range label.Targets {
		if t.Window.Empty() {
			continue
		}
		labelled = true
		shared := t.Window.Intersect(crop).Area()
		ofWindow := shared / t.Window.Area()
		ofCrop := shared / crop.Area()
		trimmed := ofWindow >= 0.8 && ofCrop >= 0.8
		if trimmed || !listed && (ofCrop >= 0.9 || ofCrop >= 0.5 && ofWindow >= 1.0/3) {
			return CropCutOff
		}
	}
	// A target on a panel has no window, so any window is the wrong one.
	onPanel := label.Category == scenarios.Fallback && slices.Contains(detectingModes, mode)
	if labelled || listed || onPanel {
		return WrongWindow
	}
	return CropCutOff
}

func causeOfMiss(label *runs.Label, r focus.Result, mode string) Cause {
	anyWindow := func(match func(geom.ScreenBox) bool) bool {
		return slices.ContainsFunc(label.Targets, func(t scenarios.Target) bool { return !t.Window.Empty() && match(t.Window) })
	}
	labelled := anyWindow(func(geom.ScreenBox) bool { return true })
	switch {
	case len(label.Targets) > 0 && !r.Crop.Empty() && !shows(r.Crop, label.Targets):
		return causeOfLoss(label, r.Crop, mode)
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
