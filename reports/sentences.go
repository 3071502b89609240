package reports

import (
	"fmt"
	"math"
)

// accuracySentences say what changed in accuracy, and whether that is more than noise.
func (c Comparison) accuracySentences() []string {
	d := c.paired
	if d.Scenarios == 0 {
		return []string{fmt.Sprintf("%s and %s have no finished scenario in common.", c.Candidate, c.Baseline)}
	}
	change := fmt.Sprintf("%s is as accurate as %s", c.Candidate, c.Baseline)
	if points := 100 * d.Value; math.Abs(points) > 1e-7 {
		direction := "more"
		if points < 0 {
			direction = "less"
		}
		change = fmt.Sprintf("%s is %.1f points %s accurate than %s", c.Candidate, math.Abs(points), direction, c.Baseline)
	}
	if d.Interval != nil {
		change += fmt.Sprintf(" (95%% interval %+.1f to %+.1f)", 100*d.Interval.Low, 100*d.Interval.High)
	}
	change += fmt.Sprintf(": it won %s, lost %d and tied %d.", count(c.Won, "scenario"), c.Lost, c.Tied)
	return []string{change, c.noiseSentence()}
}

func (c Comparison) noiseSentence() string {
	// With fewer clusters that differ, no outcome reaches a two-sided p of 0.05.
	const leastDiffering = 6
	d, p := c.paired, pValue(c.P)
	if pValue(c.PHolm) != p {
		p += "; with Holm's correction, " + pValue(c.PHolm)
	}
	switch {
	case c.Significant():
		return fmt.Sprintf("That is more than noise (%s).", p)
	case d.Differing == 0:
		return fmt.Sprintf("No screen's total differed; with %s, up to %s of screens could.", count(d.Clusters, "screen"), percent(d.Unseen()))
	case d.Differing < leastDiffering || d.SE == 0:
		return fmt.Sprintf("That could be noise (%s): only %s differed, and the test needs %d or more.", p, count(d.Differing, "screen"), leastDiffering)
	}
	return fmt.Sprintf("That could be noise (%s): these scenarios can show only changes above %.1f points.", p, 100*d.Detectable(0.025))
}

// cautions say why a comparison may mislead.
func (c Comparison) cautions() []string {
	const fewClusters, dominantShare = 30, 0.2
	var cautions []string
	if c.Unpaired > 0 {
		cautions = append(cautions, fmt.Sprintf("Warning: %s against %s leaves out %s with errors or no trial.",
			c.Candidate, c.Baseline, count(c.Unpaired, "scenario")))
	}
	switch d := c.paired; {
	case d.Scenarios == 0:
	case d.Clusters < fewClusters:
		cautions = append(cautions, fmt.Sprintf("Warning: intervals from %s are rough; add screens, not repeats.", count(d.Clusters, "screen")))
	case d.LargestCluster > dominantShare:
		cautions = append(cautions, fmt.Sprintf("Warning: one screen holds %s of the scenarios, so intervals are rough.", percent(d.LargestCluster)))
	}
	return cautions
}
