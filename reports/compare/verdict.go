package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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

// A Severity ranks what the gate finds. The highest gives the verdict.
type Severity int

// The severities.
const (
	Passed Severity = iota
	Undecided
	Suspect // something is wrong, though no test can show a regression
	Failed
	Broken // trials are missing or ended in errors, so no test counts
)

func (s Severity) verdict() Verdict {
	return [...]Verdict{Passed: Pass, Undecided: Inconclusive, Suspect: Invalid, Failed: Regressed, Broken: Invalid}[s]
}

// A finding is the result of one of the gate's checks. The zero value is a pass.
type finding struct {
	severity Severity
	reason   string
	// screens is about how many would decide an undecided check, or 0 if no number would.
	screens int
}

func found(s Severity, format string, args ...any) finding {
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

func severest(findings []finding) Severity {
	s := Passed
	for _, f := range findings {
		s = max(s, f.severity)
	}
	return s
}

// conclude sets the comparison's verdict. Its reasons start with the severest, and leave out doubts beside a failure.
func (c *Comparison) conclude(findings ...finding) {
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(b.severity, a.severity) })
	c.Severity = severest(findings)
	c.Verdict = c.Severity.verdict()
	c.Reasons = nil
	c.ScreensToDecide = 0
	for _, f := range findings {
		if f.severity > Undecided || f.severity == Undecided && c.Severity == Undecided {
			c.Reasons = append(c.Reasons, f.reason)
			c.ScreensToDecide = max(c.ScreensToDecide, f.screens)
		}
	}
}

// Finding states the comparison's verdict with its reasons, as [Review.Reasons] does.
func (c Comparison) Finding() string {
	sentence := fmt.Sprintf("%s against %s: %s", c.Candidate, c.Baseline, c.Verdict)
	if len(c.Reasons) > 0 {
		sentence += " (" + strings.Join(c.Reasons, "; ") + ")"
	}
	return sentence + "."
}
