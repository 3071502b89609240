package reports

import (
	"hash/maphash"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// BudgetSettings lists the mode settings that make up a budget, the weightiest first.
var BudgetSettings = []string{runs.ImageTokens, runs.FirstLookTokens, runs.ImageFormat}

// HasBudget reports whether a variant's pictures are capped or compressed.
func HasBudget(s runs.Setup) bool {
	return slices.ContainsFunc(BudgetSettings, func(name string) bool { return s.ModeSettings[name] != "" })
}

// HasBudgets reports whether any of the run's variants has a budget.
func (r *Results) HasBudgets() bool {
	return slices.ContainsFunc(r.Variants, func(v runs.Variant) bool { return HasBudget(v.Setup) })
}

// sawPrompts reports whether any trial's model recorded an estimate of its tokens.
func (r *reducer) sawPrompts() bool {
	for t := range r.traits {
		if t.calls.prompted {
			return true
		}
	}
	return false
}

// A request is what a call records of what it sent. Only a prompted model gives a digest.
type request struct {
	stage          focus.Stage
	crop           geom.ScreenBox
	size           geom.Size
	detail, digest string
}

// requestsOf returns a hash of the trial's requests, or 0 if it recorded none.
func requestsOf(t *runs.Trial) (hash uint32) {
	for call := range t.Calls() {
		sent := request{
			stage: call.Stage, crop: call.View.Crop, size: call.SentSize(), detail: call.Detail, digest: call.Request,
		}
		hash = 31*hash + uint32(maphash.Comparable(seed, sent))
	}
	return hash
}

// SameRequests reports whether two cases recorded the same requests, in the repeats that both have.
// A model without a prompt does not record its pictures' format, so the caller must compare that.
func (c Case) SameRequests(o Case) bool {
	for i := range min(len(c.Rows), len(o.Rows)) {
		if c.Rows[i].requests == 0 || c.Rows[i].requests != o.Rows[i].requests {
			return false
		}
	}
	return true
}
