package render

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

// conclusion answers the run's question as far as its variants allow.
func conclusion(s compare.Summary) []string {
	if sentences := recommendations(s, false); len(sentences) > 0 {
		return sentences
	}
	var sentences []string
	for _, c := range s.Comparisons {
		v, _ := s.Variant(c.Candidate)
		sentences = append(sentences, fmt.Sprintf("With %s, %s is %s, at %s. %s",
			agentOf(s, v), Title(v.Variant), differenceOf(c), spendingOf(c), noiseOf(c)))
	}
	if len(sentences) > 0 {
		return sentences
	}
	for _, v := range s.Variants {
		sentences = append(sentences, fmt.Sprintf("%s hits %s in the mode %s: %d of %s.", agentOf(s, v),
			wording.Percent(v.Accuracy.Value), title(v.Mode, v.UsesLabels), v.Hits, wording.Count(v.Trials, "trial")))
	}
	return sentences
}

// recommendations say which mode to use with each model and prompt, and then which of those is best.
func recommendations(s compare.Summary, withFrontier bool) []string {
	var sentences []string
	for _, a := range s.Advice {
		full, _ := s.Variant(a.Full)
		if a.Use == "" {
			sentences = append(sentences, fmt.Sprintf("The data cannot tell which mode to use with %s: %s.",
				agentOf(s, full), reasonFor(s, a)))
		} else {
			sentences = append(sentences, fmt.Sprintf("Use %s: with %s, %s.", a.Use, agentOf(s, full), reasonFor(s, a)))
		}
		if withFrontier && len(a.Frontier) > 1 {
			sentences = append(sentences, "On the frontier of accuracy, cost and latency: "+wording.List(a.Frontier)+".")
		}
	}
	if s.Best != nil {
		sentences = append(sentences, bestSentence(s))
	}
	return sentences
}

func reasonFor(s compare.Summary, a compare.Advice) string {
	c := s.Evidence(a)
	measured := differenceOf(c) + ", at " + spendingOf(c)
	switch a.Ground {
	case compare.MostAccurate:
		if c.Verdict == compare.Regressed {
			measured += "; but " + c.Reasons[0]
		}
		return "it is the most accurate mode. It is " + measured
	case compare.Cheapest:
		return fmt.Sprintf("it is the cheapest mode shown to be within %.0f points of %s. It is %s",
			100*compare.DefaultGate.Margin, a.Full, measured)
	case compare.NoBetterMode:
		return fmt.Sprintf("no other mode is shown to be more accurate, or to save without losing accuracy. "+
			"The closest, %s, is %s",
			a.Rival, measured)
	case compare.LossUnknown:
		return fmt.Sprintf("%s saves, but these scenarios cannot show whether it loses accuracy; add screens. Here it is %s",
			a.Rival, measured)
	case compare.TooFewScreens:
		return fmt.Sprintf("%s cannot show whether %s is more accurate; add screens. Here it is %s",
			wording.Count(c.Difference.Clusters, "screen"), a.Rival, measured)
	case compare.NoHits:
		return "none of them hit a target"
	case compare.RivalInvalid:
		return "in " + a.Rival + ", " + c.Reasons[0]
	}
	return "trials are missing, or too many failed"
}

func bestSentence(s compare.Summary) string {
	best, _ := s.Variant(s.Best.Variant)
	c := s.Best.Against[0]
	if c.Severity == compare.Broken {
		return "The data cannot tell which model and prompt are best: " + c.Reasons[0] + "."
	}
	return fmt.Sprintf("The best is %s, at %s with %s. It is %s, the next in that mode, at %s. %s",
		best.Name, wording.Percent(best.Accuracy.Value), agentOf(s, best), differenceOf(c), spendingOf(c), noiseOf(c))
}

// agentOf names a variant's model, and its prompt if the run has several.
func agentOf(s compare.Summary, v reports.Variant) string {
	otherPrompt := func(o reports.Variant) bool { return o.Prompt != v.Prompt && o.Prompt != "" }
	if v.Prompt != "" && slices.ContainsFunc(s.Variants, otherPrompt) {
		return v.Model + " and the prompt " + v.Prompt
	}
	return v.Model
}

// differenceOf words the difference in accuracy as the tables count it, with errors as misses.
func differenceOf(c compare.Comparison) string {
	return accuracyAgainst(c.WithErrors.Value, c.Baseline) + intervalOf(c.WithErrors)
}

// noiseOf is the short form of [noiseSentence].
func noiseOf(c compare.Comparison) string {
	switch {
	case c.Verdict == compare.Invalid:
		return "But " + c.Reasons[0] + "."
	case c.Significant() || c.Collapsed:
		return "That difference in accuracy is more than noise."
	}
	return "Any difference in accuracy could be noise."
}
