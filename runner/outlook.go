package runner

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
)

// UnseenChanges begins a sentence about keeping the answers of an exec model.
const UnseenChanges = "Only the files that its command names are checked; " +
	"if anything else has changed, such as a module that it imports"

// outlook returns what a user should know before p adds to earlier, which may be nil.
func (p Plan) outlook(earlier *runs.Run) []string {
	sentences := slices.Clone(p.Notes)
	for _, warning := range p.Warnings {
		sentences = append(sentences, "Warning: "+warning)
	}
	kept := keptTrials(earlier)
	if slices.ContainsFunc(p.Variants, func(v Variant) bool { return v.Program && kept[v.Name] > 0 }) {
		const format = "Warning: the agent's finished trials are kept. %s, choose a new --out."
		sentences = append(sentences, fmt.Sprintf(format, UnseenChanges))
	}
	if len(kept) > 0 && earlier.Build != runs.Build() {
		const format = "Warning: another build of focusbench (%s) began this run, and its trials are kept. " +
			"For this build's figures, choose a new --out and add --reuse %s."
		sentences = append(sentences, fmt.Sprintf(format, cmp.Or(earlier.Build, runs.UnrecordedBuild), earlier.Dir))
	}
	if forecast := p.forecast(kept); forecast != "" {
		sentences = append(sentences, forecast)
	}
	return sentences
}

// keptTrials counts, by variant, the trials of earlier that will not be made again.
func keptTrials(earlier *runs.Run) map[string]int {
	if earlier == nil {
		return nil
	}
	kept := map[string]int{}
	for i := range earlier.Trials {
		if t := &earlier.Trials[i]; t.Outcome != runs.Error {
			kept[t.Variant]++
		}
	}
	return kept
}

// Forecast says what all of p should cost. It is empty if p is free.
func (p Plan) Forecast() string { return p.forecast(nil) }

// forecast says what the trials that are not kept should cost. It is empty if they are free.
func (p Plan) forecast(kept map[string]int) string {
	planned := len(p.Shard.Of(p.Suite.Labels)) * p.repeats()
	var usd float64
	for _, v := range p.Variants {
		left := planned - kept[v.Name]
		switch {
		case v.Free || left == 0 || v.Later && v.Expected == nil:
		case v.Expected == nil:
			const format = "The cost is unknown, because the variant %s uses a model with no price; --prices gives one."
			return fmt.Sprintf(format, v.Name)
		default:
			usd += float64(left) * *v.Expected
		}
	}
	if usd == 0 {
		return ""
	}
	sentence := fmt.Sprintf("This should cost about $%.2f", usd)
	if usd < 0.1 {
		sentence = fmt.Sprintf("This should cost about $%.4f", usd)
	}
	sentence += ", plus any thinking and less any reused replies"
	if p.MaxCost == 0 {
		return sentence + ". --max-cost sets a limit."
	}
	return fmt.Sprintf("%s. The limit is $%g.", sentence, p.MaxCost)
}
