package render

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/runner/runs"
)

// conclusion answers the run's question as far as its variants allow.
func conclusion(s compare.Summary) []string {
	sentences := bestSentences(s)
	for _, g := range s.Grids {
		if concernsBest(s, g.Lead) {
			sentences = append(sentences, needsSentences(s, g)...)
		}
	}
	for _, a := range s.Advice {
		if concernsBest(s, a.Full) {
			sentences = append(sentences, adviceSentence(s, a))
		}
	}
	if len(sentences) > 0 {
		return sentences
	}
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

// concernsBest reports whether a variant has the leading model and prompt, or the only ones.
func concernsBest(s compare.Summary, variant string) bool {
	if s.Best == nil {
		return true
	}
	best, _ := s.Variant(s.Best.Variant)
	v, _ := s.Variant(variant)
	return v.SameAgent(best.Setup)
}

// recommendations say which model and prompt are best, and which mode to use with each.
func recommendations(s compare.Summary) []string {
	sentences := bestSentences(s)
	for _, g := range s.Grids {
		sentences = append(sentences, needsSentences(s, g)...)
	}
	for _, a := range s.Advice {
		sentences = append(sentences, adviceSentence(s, a))
		if len(a.Frontier) > 1 && !s.HasBudgets() {
			sentences = append(sentences, frontierSentence(s, a.Frontier))
		}
	}
	return sentences
}

func frontierSentence(s compare.Summary, frontier []string) string {
	untimed := slices.ContainsFunc(frontier, func(name string) bool {
		v, _ := s.Variant(name)
		return reports.LatencyScale.Of(v.Figures) == nil
	})
	if untimed {
		return "On the frontier of accuracy and cost: " + wording.List(frontier) + "."
	}
	return "On the frontier of accuracy, cost and latency: " + wording.List(frontier) + "."
}

func adviceSentence(s compare.Summary, a compare.Advice) string {
	full, _ := s.Variant(a.Full)
	if a.Use == "" {
		return fmt.Sprintf("The data cannot tell which mode to use with %s: %s.", agentOf(s, full), reasonFor(s, a))
	}
	return fmt.Sprintf("Use %s: with %s, %s.", a.Use, agentOf(s, full), reasonFor(s, a))
}

func reasonFor(s compare.Summary, a compare.Advice) string {
	c := s.Evidence(a)
	measured := differenceOf(c) + ", at " + spendingOf(c)
	if open := a.Ground == compare.LossUnknown || a.Ground == compare.TooFewScreens; open && excludesZero(c.WithErrors) {
		return fmt.Sprintf("here %s is %s. %s, and it cannot confirm the difference on %s; add screens",
			a.Rival, measured, testDecides, wording.Count(c.Difference.Clusters, "screen"))
	}
	switch a.Ground {
	case compare.MostAccurate:
		if c.Verdict == compare.Regressed {
			measured += "; but " + c.Reasons[0]
		}
		return "it is the most accurate mode. It is " + measured
	case compare.Cheapest:
		return fmt.Sprintf("it is the cheapest mode shown to be within %s of %s. It is %s",
			marginOf(s), a.Full, measured)
	case compare.CheapestNearBest:
		return fmt.Sprintf("it is the cheapest mode shown to beat %s and to be within %s of the most accurate, %s. It is %s",
			a.Full, marginOf(s), a.Top, measured)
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
	case compare.NeverCropped:
		return a.Rival + " fell back to the whole screen in every trial, so these scenarios do not test it"
	case compare.NoHits:
		if hasEpisodes(s) {
			return "none of them did a task that can be done"
		}
		return "none of them hit a target"
	case compare.RivalInvalid:
		return "in " + a.Rival + ", " + c.Reasons[0]
	}
	return "trials are missing, or too many failed"
}

func bestSentences(s compare.Summary) []string {
	if s.Best == nil {
		return nil
	}
	if c := s.Best.Against[0]; c.Severity == compare.Broken {
		return []string{"The data cannot tell which model and prompt are best: " + c.Reasons[0] + "."}
	}
	best, _ := s.Variant(s.Best.Variant)
	accuracy := wording.Percent(best.Accuracy.Value)
	sentences := []string{fmt.Sprintf("The best is %s, at %s with %s.", best.Name, accuracy, agentOf(s, best))}
	if len(s.Best.Tied) > 0 {
		sentences[0] = fmt.Sprintf("There is no clear best: %s, at %s with %s, is not shown to beat %s.",
			best.Name, accuracy, agentOf(s, best), wording.List(s.Best.Tied))
	}
	for _, c := range s.Rivals() {
		sentences = append(sentences, fmt.Sprintf("It is %s, at %s. %s", differenceOf(c), spendingOf(c), noiseOf(c)))
	}
	return sentences
}

// agentOf names a variant's model, and its prompt and its past pictures if the run has several.
func agentOf(s compare.Summary, v reports.Variant) string {
	parts := []string{v.Model}
	otherPrompt := func(o reports.Variant) bool { return o.Prompt != v.Prompt && o.Prompt != "" }
	if v.Prompt != "" && slices.ContainsFunc(s.Variants, otherPrompt) {
		parts = append(parts, "the prompt "+v.Prompt)
	}
	past := v.Settings[runs.PastPictures]
	if slices.ContainsFunc(s.Variants, func(o reports.Variant) bool { return o.Settings[runs.PastPictures] != past }) {
		parts = append(parts, "past-pictures "+past)
	}
	return wording.List(parts)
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
	case excludesZero(c.WithErrors):
		return testDecides + ": that difference in accuracy could be noise."
	}
	return "Any difference in accuracy could be noise."
}
