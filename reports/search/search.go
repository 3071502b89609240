// Package search finds the cheapest setting that is about as accurate as a baseline, in few trials.
//
// [Search.Run] always works on the cheapest setting that is still open, on more and more screens,
// so it pays for few that cost more than its answer. It gives finalists. Having been picked for doing
// well, they must be tried on other screens, and then [Search.Decide] chooses. docs/tune.md gives the method.
package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/stats"
)

const (
	// firstScreens is the size of a setting's first sample. Each next one is half as large again.
	firstScreens = 6
	// trustedScreens is the sample from which a measured cost replaces the estimate, and acceptScreens
	// the least on which a setting can become a finalist early.
	trustedScreens = 9
	acceptScreens  = 24
	// worthwhile is the highest cost, as a share of the baseline's, that counts as a saving.
	worthwhile    = 0.95
	mostFinalists = 4
)

// Losses, as shares of the margin.
const (
	// plausible is the most that a finalist may have lost.
	plausible = 0.9
	// safe is a loss that is likely to be confirmed. The search ends at a finalist that is clearly within it.
	safe = 0.5
	// tolerable is the most that a choice may have lost, over all screens, if none is confirmed.
	tolerable = 0.8
)

// A Difference is one scenario's score under a setting, less its score under the baseline.
type Difference = stats.Observation

// A Sample is how a setting did on some screens.
type Sample struct {
	Differences []Difference
	// Cost is the setting's as a share of the baseline's, or 0 if that is unknown.
	Cost float64
}

// A Sampler returns the sample of a setting on the first so many screens, which are in random order.
type Sampler func(ctx context.Context, setting string, screens int) (Sample, error)

// A Status says how far the search has got with a setting.
type Status string

// The statuses.
const (
	Open     Status = "open"
	Dropped  Status = "dropped"
	Finalist Status = "finalist"
)

// A Setting is a candidate, and what the search has learnt of it.
type Setting struct {
	Name string `json:"name"`
	// Cost is a share of the baseline's. It begins as an estimate.
	Cost   float64 `json:"cost_share"`
	Status Status  `json:"status"`
	// Screens is the size of its latest sample, and Difference the mean there. Its interval is only
	// a guide, since the search stopped when it liked what it saw.
	Screens    int          `json:"screens"`
	Difference reports.Mean `json:"difference"`
}

// A Search holds the limits of a search.
type Search struct {
	// Margin is the drop in accuracy that matters, as a fraction.
	Margin float64
	// Screens is how many it may use.
	Screens int
	// Settled, if set, is told of each setting that is dropped or becomes a finalist.
	Settled func(Setting)
}

// Run updates settings, which need a Name and a Cost. It leaves no finalist if none saves.
func (s Search) Run(ctx context.Context, settings []Setting, sample Sampler) error {
	for i := range settings {
		settings[i].Status = Open
	}
	for next := s.next(settings); next != nil; next = s.next(settings) {
		screens := min(max(firstScreens, next.Screens*3/2), s.Screens)
		found, err := sample(ctx, next.Name, screens)
		if err != nil {
			return err
		}
		next.Screens = screens
		next.Difference = stats.Paired(found.Differences).Mean
		next.Status = s.judge(next.Difference, screens)
		if found.Cost > 0 && screens >= min(trustedScreens, s.Screens) {
			next.Cost = found.Cost
		}
		if next.Status != Open && s.Settled != nil {
			s.Settled(*next)
		}
	}
	return nil
}

// next returns the cheapest open setting, unless the finalists that cost less are enough.
func (s Search) next(settings []Setting) *Setting {
	finalists := 0
	for _, setting := range byCost(settings) {
		switch setting.Status {
		case Open:
			return setting
		case Finalist:
			finalists++
			if d := setting.Difference; finalists == mostFinalists || d.Value-d.SE > -safe*s.Margin {
				return nil
			}
		case Dropped:
		}
	}
	return nil
}

// byCost returns the settings that save, the cheapest first.
func byCost(settings []Setting) []*Setting {
	var list []*Setting
	for i := range settings {
		if settings[i].Cost <= worthwhile {
			list = append(list, &settings[i])
		}
	}
	slices.SortStableFunc(list, func(a, b *Setting) int { return cmp.Compare(a.Cost, b.Cost) })
	return list
}

// Finalists returns the settings to confirm, the cheapest first.
func Finalists(settings []Setting) []*Setting {
	list := slices.DeleteFunc(byCost(settings), func(s *Setting) bool { return s.Status != Finalist })
	return list[:min(len(list), mostFinalists)]
}

func (s Search) judge(d reports.Mean, screens int) Status {
	// With few differences the interval is too narrow. By the rule of three, this much could be unseen.
	reach := 3 / float64(max(d.Scenarios, 1))
	if d.Interval != nil {
		reach = max(reach, d.Value-d.Interval.Low, d.Interval.High-d.Value)
	}
	exhausted := screens == s.Screens
	switch {
	case exhausted && d.Value >= -plausible*s.Margin, screens >= acceptScreens && d.Value-reach >= -safe*s.Margin:
		return Finalist
	case exhausted, d.Value+reach < -plausible*s.Margin:
		return Dropped
	}
	return Open
}

// LeastToConfirm returns the fewest screens on which the gate can pass a candidate at margin, which is above 0.
func LeastToConfirm(margin float64) int {
	return int(math.Log(0.05)/math.Log(1-margin)) + 1
}

// ScreensToChoose returns how many of all screens a search may use: a third, or fewer if that leaves enough to confirm.
func ScreensToChoose(all int, margin float64) int {
	third := max(all/3, 1)
	if spare := all - LeastToConfirm(margin); spare >= 2*firstScreens {
		return min(third, spare)
	}
	return third
}

// ScreensUsed returns how many screens took part in a search. The rest are free to confirm its answer.
func ScreensUsed(settings []Setting) (used int) {
	for _, s := range settings {
		used = max(used, s.Screens)
	}
	return used
}
