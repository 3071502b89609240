package reports

import (
	"cmp"
	"fmt"
	"slices"
)

// A Verdict says whether a candidate is safe to adopt.
type Verdict string

// The verdicts.
const (
	Pass         Verdict = "pass"         // it is within every limit
	Inconclusive Verdict = "inconclusive" // the data cannot tell
	Regressed    Verdict = "regressed"    // it is past a limit, and worse by more than noise
	Invalid      Verdict = "invalid"      // the trials cannot support a verdict, and something is wrong
)

// Fails reports whether v stops a candidate. With strict, so does an inconclusive verdict.
func (v Verdict) Fails(strict bool) bool { return v != Pass && (strict || v != Inconclusive) }

// A severity ranks what the gate finds. The highest gives the verdict.
type severity int

const (
	passed severity = iota
	undecided
	suspect // something is wrong, though no test can show a regression
	failed
	broken // trials are missing or ended in errors, so no test counts
)

func (s severity) verdict() Verdict {
	return [...]Verdict{passed: Pass, undecided: Inconclusive, suspect: Invalid, failed: Regressed, broken: Invalid}[s]
}

// A finding is the result of one of the gate's checks. The zero value is a pass.
type finding struct {
	severity severity
	reason   string
	// screens is about how many would decide an undecided check, or 0 if no number would.
	screens int
}

func found(s severity, format string, args ...any) finding {
	return finding{severity: s, reason: fmt.Sprintf(format, args...)}
}

// decidedBy adds how many screens would decide the finding.
func (f finding) decidedBy(screens int) finding {
	f.screens = screens
	if screens == 0 {
		f.reason += "; no number of screens would decide at this limit, so widen it"
		return f
	}
	f.reason += fmt.Sprintf("; about %d screens like these would decide", screens)
	return f
}

func severest(findings []finding) severity {
	s := passed
	for _, f := range findings {
		s = max(s, f.severity)
	}
	return s
}

// conclude sets the comparison's verdict. Its reasons start with the severest, and leave out doubts beside a failure.
func (c *Comparison) conclude(findings ...finding) {
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(b.severity, a.severity) })
	c.severity = severest(findings)
	c.Verdict = c.severity.verdict()
	c.Reasons = nil
	c.ScreensToDecide = 0
	for _, f := range findings {
		if f.severity > undecided || f.severity == undecided && c.severity == undecided {
			c.Reasons = append(c.Reasons, f.reason)
			c.ScreensToDecide = max(c.ScreensToDecide, f.screens)
		}
	}
}
