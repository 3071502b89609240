package reports

import "slices"

const (
	// mostErrors is the share of scenarios, or of a side's trials, that a valid comparison may lose to errors.
	mostErrors = 0.02
	// leastForNoHits is the number of scenarios with a target on which hitting none is no longer bad luck.
	leastForNoHits = 30
)

// completeness checks that the trials were made, and that few ended in an error.
func (c Comparison) completeness() finding {
	if c.missing > 0 {
		return found(broken, "%s not made", count(c.missing, "trial"))
	}
	all := c.Difference.Scenarios + c.Unpaired
	if float64(c.Unpaired) > mostErrors*float64(all) {
		return found(broken, "%d of %d scenarios were lost to errors, and at most %s may be", c.Unpaired, all, percent(mostErrors))
	}
	for _, side := range []outcomes{c.candidate, c.baseline} {
		if float64(side.Errors) > mostErrors*float64(side.Trials) {
			return found(broken, "%d of the %d trials of %s ended in errors, and at most %s may",
				side.Errors, side.Trials, side.name, percent(mostErrors))
		}
	}
	return finding{}
}

// readability checks that the trials measured a model. Two sides that cannot answer are alike, which shows nothing.
func (c Comparison) readability() finding {
	switch {
	case c.candidate.unreadable() && c.baseline.unreadable():
		return found(suspect, "%d of %d replies were unparsable on the two sides",
			c.baseline.Unparsable+c.candidate.Unparsable, c.baseline.Trials+c.candidate.Trials)
	case c.candidate.unreadable():
		return found(suspect, "%d of the candidate's %d replies were unparsable", c.candidate.Unparsable, c.candidate.Trials)
	case c.candidate.hitless() && c.baseline.hitless():
		return found(suspect, "neither side hit any target")
	}
	return finding{}
}

// errorsMatter compares the findings without errors to those with errors as
// misses. An outage never makes a regression, and never hides one.
func (g Gate) errorsMatter(c Comparison, answered, withErrors []finding) finding {
	if severest(answered) >= suspect || c.candidate.Errors == 0 {
		return finding{}
	}
	worst := slices.MaxFunc(withErrors, func(a, b finding) int { return int(a.severity - b.severity) })
	errors := count(c.candidate.Errors, "error")
	const advice = "resume the run to try those trials again"
	switch all := c.withErrors.whole; {
	case worst.severity >= suspect:
		return found(broken, "counting %s as misses, %s; %s", errors, worst.reason, advice)
	case all.Value < 0 && all.fellBy(g.Margin) && !c.answered.whole.fellBy(g.Margin):
		return found(broken, "counting %s as misses, accuracy %s, which is past the margin; %s", errors, all.fall(), advice)
	case worst.severity > severest(answered):
		worst.reason = "counting " + errors + " as misses, " + worst.reason
		return worst
	}
	return finding{}
}

// Outcomes count how one side's trials ended.
type outcomes struct {
	Figures
	name string
	// targets counts the scenarios that have something to click.
	targets int
}

func outcomesOf(a Arm) outcomes {
	o := outcomes{name: a.Name}
	for _, c := range a.Cases {
		if !c.Label.Absent {
			o.targets++
		}
		for _, t := range c.Trials {
			o.add(t.Outcome)
			o.count(c.Label, t.Outcome)
		}
	}
	return o
}

func (o outcomes) unreadable() bool { return 2*o.Unparsable > o.Trials }

func (o outcomes) hitless() bool { return o.Clicks.Hits == 0 && o.targets >= leastForNoHits }
