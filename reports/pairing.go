package reports

import (
	"fmt"
	"math"
	"path"
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

// A pair is one scenario under the baseline and the candidate.
type pair struct{ before, after Case }

// pairUp matches two arms' scenarios: by id where both have ids of their own,
// and otherwise by image name and command, twins in their order. A scenario
// whose content differs is no match.
func pairUp(baseline, candidate Arm) []pair {
	if baseline.Run == candidate.Run {
		pairs := make([]pair, len(baseline.Cases))
		for i := range pairs {
			pairs[i] = pair{baseline.Cases[i], candidate.Cases[i]}
		}
		return pairs
	}
	byID, byQuestion := map[string]int{}, map[string][]int{}
	for i, c := range candidate.Cases {
		if !c.Label.Unnamed {
			byID[c.Label.ID] = i
		}
		byQuestion[question(c.Label)] = append(byQuestion[question(c.Label)], i)
	}
	var pairs []pair
	taken := make([]bool, len(candidate.Cases))
	for _, c := range baseline.Cases {
		match, found := byID[c.Label.ID]
		if !found || c.Label.Unnamed {
			twins := byQuestion[question(c.Label)]
			first := slices.IndexFunc(twins, func(i int) bool { return !taken[i] && (c.Label.Unnamed || candidate.Cases[i].Label.Unnamed) })
			if first < 0 {
				continue
			}
			match = twins[first]
		}
		if !taken[match] && sameContent(c.Label, candidate.Cases[match].Label) {
			pairs = append(pairs, pair{c, candidate.Cases[match]})
		}
		taken[match] = true
	}
	return pairs
}

func question(l *runs.Label) string { return path.Base(l.Image) + "\n" + l.Command }

// sameContent goes by digests where it can. Another harness's results have
// none, and may have rounded their boxes.
func sameContent(a, b *runs.Label) bool {
	if a.Screen.File != "" && b.Screen.File != "" || a.Task != nil || b.Task != nil {
		return a.Digest() == b.Digest()
	}
	return slices.EqualFunc(a.Targets, b.Targets, func(s, t scenarios.Target) bool {
		p, q := s.Bounds(), t.Bounds()
		return max(math.Abs(p.X-q.X), math.Abs(p.Y-q.Y), math.Abs(p.Max().X-q.Max().X), math.Abs(p.Max().Y-q.Max().Y)) <= 1
	})
}

// checkOverlap returns an error unless pairs covers both arms, or some of them if partly is set.
func checkOverlap(baseline, candidate Arm, pairs []pair, partly bool) error {
	if len(pairs) == len(baseline.Cases) && len(pairs) == len(candidate.Cases) || partly && len(pairs) > 0 {
		return nil
	}
	advice := ""
	if len(pairs) > 0 {
		advice = "; --overlap compares those"
	}
	return fmt.Errorf("the runs have different scenarios: %s has %d, %s has %d, and %d are the same in both%s",
		baseline.Run.Dir, len(baseline.Cases), candidate.Run.Dir, len(candidate.Cases), len(pairs), advice)
}
