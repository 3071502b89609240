package reports

import (
	"fmt"
	"strings"
)

// findings words the comparisons, and then gives each caution about them once.
func findings(comparisons []Comparison) []string {
	var sentences, cautions []string
	for _, c := range comparisons {
		indent := ""
		for _, sentence := range c.sentences() {
			sentences = append(sentences, indent+sentence)
			indent = "  "
		}
		cautions = appendNew(cautions, c.cautions()...)
	}
	return append(sentences, cautions...)
}

// sentences say what changed in accuracy, cost and speed, and whether that is more than noise.
func (c Comparison) sentences() []string {
	d := c.Difference
	if d.Scenarios == 0 {
		return []string{fmt.Sprintf("%s and %s have no finished scenario in common.", c.Candidate, c.Baseline)}
	}
	detail := fmt.Sprintf(": it won %s, lost %d and tied %d.", count(c.Won, "scenario"), c.Lost, c.Tied)
	if d.Interval != nil {
		detail = fmt.Sprintf(" (95%% interval %+.1f to %+.1f)", 100*d.Interval.Low, 100*d.Interval.High) + detail
	}
	spending := "It has " + c.spending() + "."
	if !c.hasErrors() {
		return []string{c.change(d.Value) + detail, c.noiseSentence(), spending}
	}
	// The tables count an error as a miss, so the first sentence does too.
	errors := fmt.Sprintf("%s, with errors as misses: it had %d, and %s had %d.",
		c.change(c.WithErrors.Value), c.candidate.Errors, c.Baseline, c.baseline.Errors)
	if c.severity == broken {
		return []string{errors, spending}
	}
	without := fmt.Sprintf("Without the errors the difference is %+.1f points", 100*d.Value)
	return []string{errors, without + detail, c.noiseSentence(), spending}
}

func (c Comparison) change(difference float64) string {
	switch {
	case difference > rounding:
		return fmt.Sprintf("%s is %.1f points more accurate than %s", c.title, 100*difference, c.Baseline)
	case difference < -rounding:
		return fmt.Sprintf("%s is %.1f points less accurate than %s", c.title, -100*difference, c.Baseline)
	}
	return fmt.Sprintf("%s is as accurate as %s", c.title, c.Baseline)
}

// spending words the ratios.
func (c Comparison) spending() string {
	var parts []string
	for _, measure := range []Measure{Cost, Tokens, Pixels, Time} {
		ratio := c.Ratios[measure]
		if ratio == nil || measure == Pixels && c.Ratios[Tokens] != nil {
			continue
		}
		part := fmt.Sprintf("%.2f times the %s", ratio.Value, measure)
		if i := ratio.Interval; i != nil && i.Low <= 1 && i.High >= 1 {
			part += fmt.Sprintf(" (%.2f to %.2f, within noise)", i.Low, i.High)
		} else if i != nil {
			part += fmt.Sprintf(" (%.2f to %.2f)", i.Low, i.High)
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return "an unknown cost and speed"
	}
	return list(parts)
}

func (c Comparison) verdictSentence() string {
	sentence := fmt.Sprintf("%s against %s: %s", c.Candidate, c.Baseline, c.Verdict)
	if len(c.Reasons) > 0 {
		sentence += " (" + strings.Join(c.Reasons, "; ") + ")"
	}
	return sentence + "."
}

func (c Comparison) noiseSentence() string {
	// With fewer clusters that differ, no outcome reaches a two-sided p of 0.05.
	const leastDiffering = 6
	d := c.answered.whole
	p := pValue(c.P)
	if pValue(c.PHolm) != p {
		p += "; with Holm's correction, " + pValue(c.PHolm)
	}
	switch {
	case c.Significant():
		return fmt.Sprintf("That is more than noise (%s).", p)
	case c.severity == failed && d.pCollapse <= gateLevel:
		return "That is more than noise: equal variants do not collapse on so many of their screens."
	case d.Differing == 0:
		return fmt.Sprintf("They scored alike on each of %s, so they differ on at most %s of screens like these.", count(d.Clusters, "screen"), percent(d.Unseen()))
	case d.SE == 0:
		return fmt.Sprintf("That could be noise (%s): there are too few screens to tell.", p)
	case d.Differing < leastDiffering:
		return fmt.Sprintf("That could be noise (%s): only %s differed, and the test needs %d; changes below %.1f points would not show.",
			p, count(d.Differing, "screen"), leastDiffering, 100*d.Detectable(0.025))
	}
	return fmt.Sprintf("That could be noise (%s): these scenarios can show only changes above %.1f points.", p, 100*d.Detectable(0.025))
}

// fewClusters is the number of screens below which intervals are rough.
const fewClusters = 30

// cautions say why a comparison may mislead.
func (c Comparison) cautions() []string {
	const dominantShare = 0.2
	var cautions []string
	for _, p := range c.answered.categories {
		if p.pScenarios <= glaringLevel && !c.answered.whole.collapsed() {
			cautions = append(cautions, fmt.Sprintf("Warning: from %s to %s, the category %s %s.", c.Baseline, c.Candidate, p.category, p.fall()))
		}
	}
	if c.Unpaired > 0 {
		cautions = append(cautions, fmt.Sprintf("Warning: %s against %s leaves out %s with errors or no trial.",
			c.Candidate, c.Baseline, count(c.Unpaired, "scenario")))
	}
	switch d := c.answered.whole; {
	case d.Scenarios == 0:
	case d.Clusters < fewClusters:
		cautions = append(cautions, fmt.Sprintf("Warning: intervals from %s are rough; add screens, not repeats.", count(d.Clusters, "screen")))
	case d.LargestCluster > dominantShare:
		cautions = append(cautions, fmt.Sprintf("Warning: one screen holds %s of the scenarios, so intervals are rough.", percent(d.LargestCluster)))
	}
	return cautions
}
