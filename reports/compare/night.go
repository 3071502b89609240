package compare

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
)

// A Night judges a nightly run: each candidate against its baseline, and each
// baseline against its accepted level in the history.
//
// If it has [Night.Suspects], run those again and call [Night.Confirm]. Then call [Night.Close].
type Night struct {
	Review Review

	run *reports.Results
	// levels holds the accepted level of each baseline that has one, by the baseline's name.
	levels   map[string]reports.Arm
	accept   bool
	accepted time.Time
}

// Night judges tonight against the earlier nights in the folder history. With
// accept, drift is not gated, and tonight becomes the level unless it fails.
func (g Gate) Night(tonight *reports.Results, history string, accept bool) (*Night, error) {
	n := &Night{run: tonight, levels: map[string]reports.Arm{}, accept: accept}
	if earlier, err := readRecord(tonight.Dir); err == nil && earlier != nil {
		n.accepted = earlier.Accepted
	}
	search := searchHistory(history, tonight)
	var notes []string
	for _, baseline := range baselinesOf(tonight) {
		level, ok := search.level(baseline)
		if !ok {
			notes = append(notes, fmt.Sprintf("No earlier night can serve as the level of %s, "+
				"so its drift is not checked.", baseline.Name))
			continue
		}
		// An error on that night must not count towards tonight's.
		level.Cases = slices.DeleteFunc(slices.Clone(level.Cases), func(c reports.Case) bool {
			return len(c.Answered().Rows) < len(c.Rows)
		})
		n.levels[baseline.Name] = level
	}
	var err error
	if n.Review, err = n.review(g, tonight, Declared(tonight)); err != nil {
		return nil, err
	}
	for _, baseline := range baselinesOf(tonight) {
		if accept && !measuredAModel(baseline) {
			n.Review.invalidate(baseline.Name + " hit no target, or was mostly unparsable, so it cannot be a level.")
		}
	}
	n.Review.Notes = slices.Concat(n.Review.Notes, notes, search.notes)
	return n, nil
}

func baselinesOf(r *reports.Results) []reports.Arm {
	var baselines []reports.Arm
	for _, m := range Declared(r) {
		if !slices.ContainsFunc(baselines, func(a reports.Arm) bool { return a.Name == m.Baseline.Name }) {
			baselines = append(baselines, m.Baseline)
		}
	}
	return baselines
}

// review judges matchups, and the drift of those of r's variants that have a level.
func (n *Night) review(g Gate, r *reports.Results, matchups []Matchup) (Review, error) {
	review, err := g.Review(matchups, false)
	if err != nil {
		return review, err
	}
	var drifts []Matchup
	for _, now := range r.Arms {
		if was, ok := n.levels[now.Name]; ok {
			was.Name = qualified(was.Run.Name(), was.Name)
			now.Name = tonights(now.Name)
			drifts = append(drifts, Matchup{was, now})
		}
	}
	drift, err := Gate{Margin: g.Margin}.Review(drifts, true)
	if err != nil {
		return review, err
	}
	for i, c := range drift.Comparisons {
		since, cause := causeOfDrift(drifts[i])
		if c.fell() {
			c.Reasons = append(c.Reasons, cause)
		}
		review.Levels = append(review.Levels, Level{c, since})
		if !n.accept && n.accepted.IsZero() {
			review.Drift = append(review.Drift, c)
		}
	}
	review.Notes = wording.AppendNew(review.Notes, drift.Notes...)
	review.tally()
	return review, nil
}

func tonights(variant string) string { return "tonight's " + variant }

// A Level sets a night's baseline against its accepted level.
type Level struct {
	Comparison
	Since Since
}

// Since says what has changed on this side since a level's night.
type Since int

// The changes. Only after Nothing can drift be put down to the provider.
const (
	Nothing Since = iota
	NewBuild
	NewSetup
)

func causeOfDrift(m Matchup) (since Since, cause string) {
	was := m.Baseline.Run.Builds
	now := m.Candidate.Run.Builds
	switch {
	case !slices.Equal(was, now) || len(now) > 1:
		return NewBuild, fmt.Sprintf("the build of focusbench went from %s to %s, which may be the cause",
			wording.List(was), wording.List(now))
	case !m.Baseline.Matches(m.Candidate.Setup):
		return NewSetup, "the set-up changed, which may be the cause: " + wording.List(m.Baseline.Differences(m.Candidate.Setup))
	}
	return Nothing, "the set-up and the build are the same, so look to the model or its provider"
}

// fell reports whether the candidate failed, or collapsed on too few screens to show it.
func (c Comparison) fell() bool { return c.Severity == Failed || c.Severity == Suspect }

// Suspects names the variants that must run again to confirm a regression.
func (n *Night) Suspects() []string {
	var names []string
	for _, c := range n.Review.Comparisons {
		if c.Verdict == Regressed {
			names = wording.AppendNew(names, c.Baseline, c.Candidate)
		}
	}
	for _, v := range n.run.Variants {
		drifted := func(c Comparison) bool { return c.Verdict == Regressed && c.Candidate == tonights(v.Name) }
		if slices.ContainsFunc(n.Review.Drift, drifted) {
			names = wording.AppendNew(names, v.Name)
		}
	}
	return names
}

// Confirm lets each regression stand only if it shows again in second, a run of the suspects with fresh calls.
func (n *Night) Confirm(second *reports.Results) error {
	again, err := n.review(n.Review.Gate, second, Declared(second))
	if err != nil {
		return err
	}
	n.Review.Confirm(again)
	return nil
}

// Close records how the night ended. Only a night that is closed can be the
// level of later ones. With strict, an inconclusive night fails.
func (n *Night) Close(strict bool) error {
	r := record{Verdict: n.Review.Verdict, Failed: n.Review.Verdict.Fails(strict), Accepted: n.accepted}
	r.Drifted = slices.ContainsFunc(n.Review.Drift, Comparison.fell)
	var note string
	switch {
	case n.accept && r.Failed:
		note = "This night failed, so it is not accepted as the level."
	case n.accept:
		r.Accepted = time.Now().UTC()
		note = "This night is accepted as the level for later ones."
	case r.Drifted:
		note = "Each night fails until accuracy recovers. To accept it as the new level, with no new calls, " +
			"repeat the command with --accept --out " + n.run.Dir
	}
	if note != "" {
		n.Review.Notes = append(n.Review.Notes, note)
	}
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(n.run.Dir, recordFile), append(data, '\n'), 0o644)
}
