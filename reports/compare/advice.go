package compare

import (
	"cmp"
	"slices"

	"github.com/focusbench/focusbench/reports"
)

// Advice says which mode to use with one model and prompt.
type Advice struct {
	// Use names a variant. It is empty if the data cannot tell.
	Use    string `json:"use"`
	Ground Ground `json:"ground"`
	// Full names the full screen's variant, and Rival the one whose comparison with it is the evidence.
	Full  string `json:"full"`
	Rival string `json:"rival"`
	// Top names the most accurate variant, if the ground is [CheapestNearBest].
	Top string `json:"top,omitempty"`
	// Frontier lists the variants that no other beats in accuracy, cost and latency
	// at once. It leaves out a mode whose only advantage could be noise, unless the run has budgets.
	Frontier []string `json:"frontier"`
}

// A Ground is the reason for a piece of advice.
type Ground string

// The grounds. The first four name a variant to use.
const (
	MostAccurate     Ground = "most-accurate"
	Cheapest         Ground = "cheapest-within-margin"
	CheapestNearBest Ground = "cheapest-near-best" // it beats the full screen, and is within the margin of the top
	NoBetterMode     Ground = "no-better-mode"
	LossUnknown      Ground = "loss-unknown" // the rival saves, and may lose accuracy
	TooFewScreens    Ground = "too-few-screens"
	NeverCropped     Ground = "never-cropped" // every rival only repeated the full screen's requests
	NoHits           Ground = "no-hits"
	TrialsFailed     Ground = "trials-failed" // or are missing
	RivalInvalid     Ground = "rival-invalid"
)

// Evidence returns the comparison that a piece of the summary's advice rests on.
func (s Summary) Evidence(a Advice) Comparison {
	return s.Comparisons[slices.IndexFunc(s.Comparisons, func(c Comparison) bool {
		return c.Baseline == a.Full && c.Candidate == a.Rival
	})]
}

// Contenders returns the variants that may be drawn on a frontier: those with a
// finished trial and no labels, less the modes that their advice leaves off its own.
func (s Summary) Contenders() []reports.Variant {
	return slices.DeleteFunc(slices.Clone(s.Variants), func(v reports.Variant) bool {
		leftOff := slices.ContainsFunc(s.Advice, func(a Advice) bool {
			full, _ := s.Variant(a.Full)
			return full.SameAgent(v.Setup) && len(a.Frontier) > 0 && !slices.Contains(a.Frontier, v.Name)
		})
		return v.UsesLabels || v.Errors == v.Trials || leftOff
	})
}

// advise returns advice for each agent that was run on the full screen and in
// another mode or at another budget. A mode that uses labels is never advised.
func (s Summary) advise(r *reports.Results) []Advice {
	advice := []Advice{}
	for _, full := range s.Variants {
		modes := []reports.Variant{full}
		var against []Comparison
		for _, c := range s.Comparisons {
			v, _ := s.Variant(c.Candidate)
			differs := v.Mode != fullMode || byFidelity(v.Setup, full.Setup) != 0
			isRival := differs && v.SameAgent(full.Setup) && !v.UsesLabels
			if full.Mode == fullMode && c.Baseline == full.Name && isRival {
				modes = append(modes, v)
				against = append(against, c)
			}
		}
		if len(against) == 0 {
			continue
		}
		if s.HasBudgets() {
			advice = append(advice, s.adviseOnBudgets(r, modes, against))
		} else {
			advice = append(advice, s.adviseOnModes(r, modes, against))
		}
	}
	return advice
}

func (s Summary) adviseOnModes(r *reports.Results, modes []reports.Variant, against []Comparison) Advice {
	if a, unsound := objection(modes, against); unsound {
		return a
	}
	a := s.chooseTested(against)
	a.Frontier = s.frontier(r, modes, a)
	return a
}

// adviseOnBudgets expects some rivals to collapse, some to copy the full screen, and several to be about as good.
func (s Summary) adviseOnBudgets(r *reports.Results, modes []reports.Variant, against []Comparison) Advice {
	telling := func(c Comparison) bool { return c.Severity == Broken || c.Verdict != Invalid && !c.SameRequests }
	if slices.ContainsFunc(against, telling) {
		against = where(against, telling)
	}
	// Where the data cannot tell, the advice speaks of the first rival.
	slices.SortStableFunc(against, func(a, b Comparison) int { return byMerit(b, a) })
	if a, unsound := objection(modes, against); unsound {
		return a
	}
	a := s.chooseTested(against)
	if a.Ground == MostAccurate {
		a = s.cheapestNear(r, s.Evidence(a), where(against, Comparison.gained))
	}
	for _, v := range reports.Unbeaten(modes, reports.CostScale(modes), reports.LatencyScale) {
		a.Frontier = append(a.Frontier, v.Name)
	}
	return a
}

// cheapestNear advises the cheapest of better that is shown to cost less than top and to be within its margin, or top.
func (s Summary) cheapestNear(r *reports.Results, top Comparison, better []Comparison) Advice {
	for _, c := range slices.SortedStableFunc(slices.Values(better), byPrice) {
		if byPrice(c, top) >= 0 {
			break
		}
		if near := s.compare(r, top.Candidate, c.Candidate); near.Verdict == Pass && below(near.price()) {
			a := c.advice(c.Candidate, CheapestNearBest)
			a.Top = top.Candidate
			return a
		}
	}
	return top.advice(top.Candidate, MostAccurate)
}

func (c Comparison) advice(use string, ground Ground) Advice {
	return Advice{Use: use, Ground: ground, Full: c.Baseline, Rival: c.Candidate}
}

func where[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

// objection returns why the trials cannot support any advice, if they cannot.
func objection(modes []reports.Variant, against []Comparison) (Advice, bool) {
	if broken := where(against, func(c Comparison) bool { return c.Severity == Broken }); len(broken) > 0 {
		return broken[0].advice("", TrialsFailed), true
	}
	if !slices.ContainsFunc(modes, func(v reports.Variant) bool { return v.Clicks.Hits > 0 }) {
		return against[0].advice("", NoHits), true
	}
	if invalid := where(against, func(c Comparison) bool { return c.Verdict == Invalid }); len(invalid) > 0 {
		return invalid[0].advice("", RivalInvalid), true
	}
	return Advice{}, false
}

// chooseTested leaves out the modes that always fell back, and so were the full screen by another name.
func (s Summary) chooseTested(against []Comparison) Advice {
	tested := where(against, func(c Comparison) bool {
		v, _ := s.Variant(c.Candidate)
		return !c.SameRequests || v.Framing.FellBack() < v.Framing.Decisions
	})
	if len(tested) == 0 {
		return against[0].advice("", NeverCropped)
	}
	return choose(tested)
}

func byPrice(a, b Comparison) int { return cmp.Compare(a.price().Value, b.price().Value) }

func byMerit(a, b Comparison) int {
	return cmp.Or(cmp.Compare(a.WithErrors.Value, b.WithErrors.Value), byPrice(b, a))
}

// choose puts a real gain in accuracy first, and then a real saving that is shown to cost little accuracy.
func choose(against []Comparison) Advice {
	if better := where(against, Comparison.gained); len(better) > 0 {
		c := slices.MaxFunc(better, byMerit)
		return c.advice(c.Candidate, MostAccurate)
	}
	unsettled := where(against, func(c Comparison) bool { return !c.Significant() && c.Verdict != Regressed })
	saving := where(unsettled, func(c Comparison) bool { return below(c.price()) || c.faster() && c.price().Value <= 1 })
	if safe := where(saving, func(c Comparison) bool { return c.Verdict == Pass }); len(safe) > 0 {
		c := slices.MinFunc(safe, byPrice)
		return c.advice(c.Candidate, Cheapest)
	}
	if len(saving) > 0 {
		return slices.MinFunc(saving, byPrice).advice("", LossUnknown)
	}
	if open := where(unsettled, func(c Comparison) bool { return c.Difference.Clusters < FewScreens }); len(open) > 0 {
		return open[0].advice("", TooFewScreens)
	}
	closest := slices.MaxFunc(against, byMerit)
	return closest.advice(closest.Baseline, NoBetterMode)
}

// gained reports whether the candidate is shown to be more accurate, with its errors and without.
func (c Comparison) gained() bool {
	return c.Significant() && c.Difference.Value > 0 && c.WithErrors.Value > 0
}

// price returns the most direct ratio of cost that the comparison has.
func (c Comparison) price() *reports.Ratio {
	if c.SameRequests {
		return &reports.Ratio{Value: 1}
	}
	return cmp.Or(c.Ratios[reports.Cost], c.Ratios[reports.Tokens], c.sent(), &reports.Ratio{Value: 1})
}

// sent returns the ratio of what the requests held, which no provider's report can sway, or nil.
func (c Comparison) sent() *reports.Ratio {
	return cmp.Or(c.Ratios[reports.Estimated], c.Ratios[reports.Pixels])
}

// faster reports whether the candidate is shown to take less time.
func (c Comparison) faster() bool { return !c.SameRequests && below(c.Ratios[reports.Time]) }

func below(r *reports.Ratio) bool { return r != nil && r.Interval != nil && r.Interval.High < 1 }

// frontier keeps, of the modes that none beats, the full screen and the advised
// one, and then each that is shown to have some advantage over all those before it.
func (s Summary) frontier(r *reports.Results, modes []reports.Variant, a Advice) []string {
	unbeaten := reports.Unbeaten(modes, reports.CostScale(modes), reports.LatencyScale)
	isUnbeaten := func(name string) bool {
		return slices.ContainsFunc(unbeaten, func(v reports.Variant) bool { return v.Name == name })
	}
	// The full screen gives way only to a mode that is shown to be better in something.
	fullGivesWay := !isUnbeaten(a.Full) && a.Use != a.Full && slices.ContainsFunc(unbeaten, func(v reports.Variant) bool {
		return s.hasAdvantage(r, v.Name, a.Full)
	})
	var kept []string
	for _, v := range modes {
		if v.Name == a.Use || v.Name == a.Full && !fullGivesWay {
			kept = append(kept, v.Name)
		}
	}
	for _, v := range unbeaten {
		outdone := slices.ContainsFunc(kept, func(other string) bool {
			return other == v.Name || !s.hasAdvantage(r, v.Name, other)
		})
		if !outdone {
			kept = append(kept, v.Name)
		}
	}
	return kept
}

// hasAdvantage reports whether one variant is shown to be more accurate, cheaper or faster than another.
func (s Summary) hasAdvantage(r *reports.Results, name, other string) bool {
	c := s.compare(r, other, name)
	sent := c.sent()
	sendsLess := sent != nil && sent.Interval == nil && sent.Value < 1 // one screen gives no interval
	return c.gained() || below(c.price()) || c.faster() || sendsLess
}

// compare returns the summary's comparison of two variants, or makes one.
func (s Summary) compare(r *reports.Results, baseline, candidate string) Comparison {
	made := where(s.Comparisons, func(c Comparison) bool { return c.Baseline == baseline && c.Candidate == candidate })
	if len(made) == 0 {
		made = s.gate().judge([]*analysis{analyse(Matchup{armNamed(r, baseline), armNamed(r, candidate)})})
	}
	return made[0]
}

func armNamed(r *reports.Results, name string) reports.Arm {
	return r.Arms[slices.IndexFunc(r.Arms, func(a reports.Arm) bool { return a.Name == name })]
}
