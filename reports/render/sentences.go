package render

import (
	"fmt"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

// findings words the comparisons, and then gives each caution about them once.
func findings(comparisons []compare.Comparison) []string {
	var sentences, cautions []string
	for _, c := range comparisons {
		indent := ""
		for _, sentence := range sentencesOf(c) {
			sentences = append(sentences, indent+sentence)
			indent = "  "
		}
		cautions = wording.AppendNew(cautions, cautionsOf(c)...)
	}
	return append(sentences, cautions...)
}

// sentencesOf say what changed in accuracy, cost and speed, and whether that is more than noise.
func sentencesOf(c compare.Comparison) []string {
	d := c.Difference
	if d.Scenarios == 0 {
		return []string{fmt.Sprintf("%s and %s have no finished scenario in common.", c.Candidate, c.Baseline)}
	}
	detail := fmt.Sprintf("%s: it won %s, lost %d and tied %d.", intervalOf(d), wording.Count(c.Won, "scenario"), c.Lost, c.Tied)
	spending := "It has " + spendingOf(c) + "."
	if !c.HasErrors() {
		return append([]string{changeOf(c, d.Value) + detail, noiseSentence(c), spending}, creditSentence(c)...)
	}
	// The tables count an error as a miss, so the first sentence does too.
	errors := fmt.Sprintf("%s, with errors as misses: it had %d, and %s had %d.",
		changeOf(c, c.WithErrors.Value), c.CandidateErrors, c.Baseline, c.BaselineErrors)
	if c.Severity == compare.Broken {
		return []string{errors, spending}
	}
	without := fmt.Sprintf("Without the errors the difference is %+.1f points", 100*d.Value)
	return append([]string{errors, without + detail, noiseSentence(c), spending}, creditSentence(c)...)
}

func changeOf(c compare.Comparison, difference float64) string {
	return title(c.Candidate, c.UsesLabels) + " is " + accuracyAgainst(difference, c.Baseline)
}

// accuracyAgainst words a difference from a baseline, as in "2.0 points less accurate than full".
func accuracyAgainst(difference float64, baseline string) string {
	const rounding = 1e-9
	switch {
	case difference > rounding:
		return fmt.Sprintf("%.1f points more accurate than %s", 100*difference, baseline)
	case difference < -rounding:
		return fmt.Sprintf("%.1f points less accurate than %s", -100*difference, baseline)
	}
	return "as accurate as " + baseline
}

// intervalOf words the interval of a difference, with a space before it, or returns "" if there is none.
func intervalOf(d reports.Mean) string {
	if d.Interval == nil {
		return ""
	}
	return " (95% interval " + signedInterval(*d.Interval) + ")"
}

// excludesZero reports whether a difference's interval alone would suggest that it is real.
func excludesZero(d reports.Mean) bool {
	return d.Interval != nil && (d.Interval.High < 0 || d.Interval.Low > 0)
}

// testDecides goes with a doubt about a difference whose interval leaves none.
const testDecides = "The interval is rough, so the sign-flip test decides"

// spendingOf words the ratios.
func spendingOf(c compare.Comparison) string {
	var parts []string
	sized := false // tokens and pixels all measure the requests' size, so only the most direct is given
	for _, measure := range reports.Measures {
		ratio := c.Ratios[measure]
		isSize := measure != reports.Cost && measure != reports.Time && measure != reports.Turns
		if ratio == nil || isSize && sized {
			continue
		}
		sized = sized || isSize
		parts = append(parts, ratioOf(measureWords(measure), *ratio))
	}
	if len(parts) == 0 {
		return "an unknown cost and speed"
	}
	return wording.List(parts)
}

// ratioOf words one ratio, with its interval unless that is too narrow to show.
func ratioOf(measure string, r reports.Ratio) string {
	times := fmt.Sprintf("%.2f times the %s", r.Value, measure)
	i := r.Interval
	exact := i != nil && twoPlaces(i.Low) == twoPlaces(i.High)
	switch {
	case exact && twoPlaces(r.Value) == "1.00":
		return fmt.Sprintf("the same %s", measure)
	case exact || i == nil:
		return times
	case i.Low <= 1 && i.High >= 1:
		return fmt.Sprintf("%s (%.2f to %.2f, within noise)", times, i.Low, i.High)
	}
	return fmt.Sprintf("%s (%.2f to %.2f)", times, i.Low, i.High)
}

func noiseSentence(c compare.Comparison) string {
	shown := c.Significant() || c.Verdict == compare.Regressed && c.Collapsed
	if !shown && excludesZero(c.Difference) {
		return testSentence(c) + " " + testDecides + "."
	}
	return testSentence(c)
}

func testSentence(c compare.Comparison) string {
	// With fewer clusters that differ, no outcome reaches a two-sided p of 0.05.
	const leastDiffering = 6
	screens := wording.Count(c.Difference.Clusters, "screen")
	p := pValue(c.P)
	if pValue(c.PHolm) != p {
		p += "; with Holm's correction, " + pValue(c.PHolm)
	}
	switch {
	case c.Significant():
		return fmt.Sprintf("That is more than noise (%s).", p)
	case c.Verdict == compare.Regressed && c.Collapsed:
		return "That is more than noise: equal variants do not collapse on so many of their screens."
	case c.Differing == 0 && c.Won > 0:
		return fmt.Sprintf("Wins and losses cancel out on each of %s.", screens)
	case c.Differing == 0 && c.Difference.Clusters == 1:
		return "They scored alike on the only screen, which says nothing of others."
	case c.Differing == 0:
		return fmt.Sprintf("They scored alike on each of %s, so they differ on at most %s of screens like these.",
			screens, wording.Percent(c.Unseen()))
	case c.Detectable == nil:
		return fmt.Sprintf("That could be noise (%s): there are too few screens to tell.", p)
	case c.Differing < leastDiffering:
		return fmt.Sprintf("That could be noise (%s): only %s differed, and the test needs %d; "+
			"changes below %.1f points would not show.", p, wording.Count(c.Differing, "screen"), leastDiffering,
			100*(*c.Detectable))
	}
	return fmt.Sprintf("That could be noise (%s): these scenarios can show only changes above %.1f points.", p,
		100*(*c.Detectable))
}

// cautionsOf say why a comparison may mislead.
func cautionsOf(c compare.Comparison) []string {
	const dominantShare = 0.2
	var cautions []string
	for _, fall := range c.Falls {
		cautions = append(cautions, fmt.Sprintf("Warning: from %s to %s, the category %s %s.",
			c.Baseline, c.Candidate, fall.Category, wording.Fall(fall.Baseline, fall.Candidate)))
	}
	if c.Unpaired > 0 {
		cautions = append(cautions, fmt.Sprintf("Warning: %s against %s leaves out %s with errors or no trial.",
			c.Candidate, c.Baseline, wording.Count(c.Unpaired, "scenario")))
	}
	switch d := c.Difference; {
	case d.Scenarios == 0:
	case d.Clusters == 1:
		cautions = append(cautions, "Warning: one screen gives no intervals; add screens, not repeats.")
	case d.Clusters < compare.FewScreens:
		cautions = append(cautions, fmt.Sprintf("Warning: intervals from %s are rough; add screens, not repeats.",
			wording.Count(d.Clusters, "screen")))
	case c.LargestScreen > dominantShare:
		cautions = append(cautions, fmt.Sprintf("Warning: one screen holds %s of the scenarios, "+
			"so intervals are rough.", wording.Percent(c.LargestScreen)))
	}
	return cautions
}
