package runs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Shard is one of Count parts of a run, counting from 0. The zero value is the whole run.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

func (s Shard) String() string {
	if s.Count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Index, s.Count)
}

func (s Shard) valid() bool { return s.Index >= 0 && s.Index < s.Count }

// ParseShard reads a shard written as I/N.
func ParseShard(text string) (Shard, error) {
	var s Shard
	if _, err := fmt.Sscanf(text, "%d/%d", &s.Index, &s.Count); err != nil || s.String() != text || !s.valid() {
		return s, fmt.Errorf("the shard %q must be I/N, with I from 0 to N-1", text)
	}
	return s, nil
}

// Of returns the labels that fall to the shard. Screens are dealt round the
// shards, so all trials on one screen stay together. A live task counts as a screen.
func (s Shard) Of(labels []Label) []Label {
	if s.Count == 0 {
		return labels
	}
	screenOf := func(l Label) string { return cmp.Or(l.Screen.File, l.ID) }
	var screens []string
	for _, l := range labels {
		screens = append(screens, screenOf(l))
	}
	slices.Sort(screens)
	screens = slices.Compact(screens)
	return slices.DeleteFunc(slices.Clone(labels), func(l Label) bool {
		at, _ := slices.BinarySearch(screens, screenOf(l))
		return at%s.Count != s.Index
	})
}

// ErrGaps is wrapped by the error for shards that do not make up a whole run.
var ErrGaps = errors.New("shards are missing")

// SameRun reports whether h and o are shards of one run.
func (h Header) SameRun(o Header) bool {
	o.Shard.Index = h.Shard.Index
	return h.Shard.Count > 0 && len(h.differences(o)) == 0
}

// Merge joins shards of one run. A trial that several have counts once: the
// newest, unless that is an error and another is not.
func Merge(shards []*Run) (*Run, error) {
	slices.SortStableFunc(shards, func(a, b *Run) int { return a.Started.Compare(b.Started) })
	whole := &Run{Header: shards[0].Header, Dir: shards[0].Dir, Labels: shards[0].dataset}
	present := map[int]bool{}
	var failed, finished []Trial
	var machines []string
	for _, s := range shards {
		present[s.Shard.Index] = true
		for _, t := range s.Trials {
			if t.Outcome == Error {
				failed = append(failed, t)
			} else {
				finished = append(finished, t)
			}
		}
		machines = append(machines, s.Machine)
		whole.Memory = append(whole.Memory, s.Memory...)
		whole.Paid += s.Paid
		whole.Dir = min(whole.Dir, s.Dir)
		whole.screenDirs = append(whole.screenDirs, s.Dir)
	}
	if count := whole.Shard.Count; len(present) < count {
		first := 0
		for present[first] {
			first++
		}
		return nil, fmt.Errorf("%w: the run in %s has %d, and %d of them are here, without %v; name all its shards, or their folder, and see that they have the same settings",
			ErrGaps, whole.Dir, count, len(present), Shard{first, count})
	}
	slices.Sort(machines)
	whole.Machine = strings.Join(slices.Compact(machines), " and ")
	whole.Shard = Shard{}
	whole.Trials = Latest(append(failed, finished...))
	return whole, nil
}
