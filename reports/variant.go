package reports

import "github.com/focusbench/focusbench/runner/runs"

// A Variant is one variant's figures, over all scenarios and by category.
type Variant struct {
	runs.Variant
	Figures
	Categories map[string]Figures `json:"categories"`
	Breakdowns Breakdowns         `json:"breakdowns"`
	Causes     map[Cause]int      `json:"causes"`
	// ErrorMessages counts the trials that ended in an error, by its message.
	ErrorMessages map[string]int `json:"error_messages,omitempty"`
	// BetterUnit is set if the replies seem to be in another unit than they were read in.
	BetterUnit *BetterUnit `json:"better_unit,omitempty"`
	// FileWarnings are the flaws of the results file, or the shards, that the variant was read from.
	FileWarnings []string `json:"file_warnings,omitempty"`
	// Builds names the builds of focusbench that made the trials of its run.
	Builds []string `json:"builds"`

	// countsAllTokens is its run's [Results.CountsAllTokens], and inBudgetedRun its [Results.HasBudgets].
	countsAllTokens, inBudgetedRun bool
}

// Summary works out all of the arm's figures.
func (a Arm) Summary() Variant {
	v := a.Outline()
	v.Breakdowns = a.breakdowns()
	v.Causes = a.causes()
	v.ErrorMessages = a.errorMessages()
	v.BetterUnit = a.betterUnit()
	return v
}

// Outline is [Arm.Summary] without the breakdowns, the causes, the errors' messages and the
// check of units, which take longer.
func (a Arm) Outline() Variant {
	return Variant{
		Variant: a.Variant, Figures: a.Figures(), Categories: a.categories(),
		FileWarnings: a.Run.Warnings, Builds: a.Run.Builds,
		countsAllTokens: a.Run.CountsAllTokens, inBudgetedRun: a.Run.HasBudgets(),
	}
}

// In returns the variant's figures for a category, or for [All].
func (v Variant) In(category string) Figures {
	if category == All {
		return v.Figures
	}
	return v.Categories[category]
}

func (a Arm) categories() map[string]Figures {
	members := map[string][]int32{}
	for i, c := range a.Cases {
		if len(c.Rows) > 0 {
			members[c.Scenario.Category] = append(members[c.Scenario.Category], int32(i))
		}
	}
	figures := map[string]Figures{}
	part := a
	part.Cases = nil
	for category, indexes := range members {
		part.Cases = part.Cases[:0]
		for _, i := range indexes {
			part.Cases = append(part.Cases, a.Cases[i])
		}
		figures[category] = part.Figures()
	}
	return figures
}
