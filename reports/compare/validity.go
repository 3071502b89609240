package compare

import (
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

const (
	// mostErrors is the share of scenarios, or of a side's trials, that a valid comparison may lose to errors.
	mostErrors = 0.02
	// leastForNoHits is the number of scenarios with a target on which hitting none is no longer bad luck.
	leastForNoHits = 30
)

// completeness checks that the trials were made, and that few ended in an error.
func (c *analysis) completeness() finding {
	if c.Missing > 0 {
		return found(Broken, "%s not made", wording.Count(c.Missing, "trial"))
	}
	all := c.Difference.Scenarios + c.Unpaired
	if float64(c.Unpaired) > mostErrors*float64(all) {
		return found(Broken, "%d of %d scenarios were lost to errors, and at most %s may be", c.Unpaired, all,
			wording.Percent(mostErrors))
	}
	for _, side := range []outcomes{c.candidate, c.baseline} {
		if float64(side.Errors) > mostErrors*float64(side.Trials) {
			return found(Broken, "%d of the %d trials of %s ended in errors, and at most %s may",
				side.Errors, side.Trials, side.name, wording.Percent(mostErrors))
		}
	}
	return finding{}
}

// readability checks that the trials measured a model. Two sides that cannot answer are alike, which shows nothing.
func (c *analysis) readability() finding {
	switch {
	case c.candidate.unreadable() && c.baseline.unreadable():
		return found(Suspect, "%d of %d replies were unparsable on the two sides",
			c.baseline.Unparsable+c.candidate.Unparsable, c.baseline.Trials+c.candidate.Trials)
	case c.candidate.unreadable():
		return found(Suspect, "%d of the candidate's %d replies were unparsable", c.candidate.Unparsable, c.candidate.Trials)
	case c.candidate.hitless() && c.baseline.hitless():
		return found(Suspect, "neither side hit any target")
	}
	return finding{}
}

// errorsMatter compares the findings without errors to those with errors as
// misses. An outage never makes a regression, and never hides one.
func (c *analysis) errorsMatter(answered, withErrors []finding, margin float64) finding {
	if severest(answered) >= Suspect || c.candidate.Errors == 0 {
		return finding{}
	}
	worst := slices.MaxFunc(withErrors, func(a, b finding) int { return int(a.severity - b.severity) })
	errors := wording.Count(c.candidate.Errors, "error")
	const advice = "resume the run to try those trials again"
	switch all := c.withErrors.whole; {
	case worst.severity >= Suspect:
		return found(Broken, "counting %s as misses, %s; %s", errors, worst.reason, advice)
	case all.Value < 0 && all.fellBy(margin) && !c.answered.whole.fellBy(margin):
		return found(Broken, "counting %s as misses, accuracy %s, which is past the margin; %s", errors, all.fall(), advice)
	case worst.severity > severest(answered):
		worst.reason = "counting " + errors + " as misses, " + worst.reason
		return worst
	}
	return finding{}
}

// outcomes count how one side's trials ended.
type outcomes struct {
	reports.Outcomes
	name string
	// targets counts the scenarios that have something to click, and missing the trials that were not made.
	targets, missing int
}

func outcomesOf(a reports.Arm) outcomes {
	o := outcomes{Outcomes: a.Outcomes(), name: a.Name}
	o.missing = len(a.Cases)*a.Run.Repeats - o.Trials
	for _, c := range a.Cases {
		if !c.Scenario.Absent {
			o.targets++
		}
	}
	return o
}

func (o outcomes) unreadable() bool { return 2*o.Unparsable > o.Trials }

func (o outcomes) hitless() bool { return o.Clicks.Hits == 0 && o.targets >= leastForNoHits }
