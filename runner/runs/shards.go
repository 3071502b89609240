package runs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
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

// nightGap is the pause between the starts of two shards that puts them on different nights.
const nightGap = 8 * time.Hour

func sortByStart(shards []*Run) {
	slices.SortStableFunc(shards, func(a, b *Run) int { return a.Started.Compare(b.Started) })
}

// ByNight splits shards that have the same settings into those of each night, oldest first.
func ByNight(shards []*Run) [][]*Run {
	sortByStart(shards)
	var nights [][]*Run
	for i, s := range shards {
		if i == 0 || s.Started.Sub(shards[i-1].Started) > nightGap {
			nights = append(nights, nil)
		}
		nights[len(nights)-1] = append(nights[len(nights)-1], s)
	}
	return nights
}

// Merge joins shards of one run. A trial that several have counts once: the
// newest, unless that is an error and another is not. The run's Warnings name
// any signs that the shards were not made together.
func Merge(shards []*Run) (*Run, error) {
	sortByStart(shards)
	whole := &Run{Header: shards[0].Header, Dir: shards[0].Dir, Labels: shards[0].dataset, Warnings: mixtures(shards)}
	present := map[int]bool{}
	var failed, finished []Trial
	var machines []string
	for _, s := range shards {
		present[s.Shard.Index] = true
		for _, t := range s.Trials {
			if s.Build != whole.Build {
				t.Build = cmp.Or(t.Build, s.Build, UnrecordedBuild)
			}
			if t.Outcome == Error {
				failed = append(failed, t)
			} else {
				finished = append(finished, t)
			}
		}
		machines = append(machines, s.Machine)
		whole.Memory = append(whole.Memory, s.Memory...)
		whole.Paid += s.Paid
		whole.PossiblyBilled += s.PossiblyBilled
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

// mixtures words the signs that shards, oldest first, come from more than one run.
func mixtures(shards []*Run) []string {
	var signs []string
	if len(ByNight(shards)) > 1 {
		signs = append(signs, fmt.Sprintf("these figures join shards of different nights, from %s to %s.",
			shards[0].withStart(), shards[len(shards)-1].withStart()))
	}
	latest := map[int]*Run{}
	for _, s := range shards {
		if earlier := latest[s.Shard.Index]; earlier != nil && !earlier.Started.Equal(s.Started) {
			signs = append(signs, fmt.Sprintf("shard %v was run again: %s replaces %s. If they belong to different nights, name only one night's shards.",
				s.Shard, s.withStart(), earlier.withStart()))
		}
		latest[s.Shard.Index] = s
	}
	return signs
}

func (r *Run) withStart() string {
	return fmt.Sprintf("%s (started %s UTC)", r.Dir, r.Started.UTC().Format(time.DateTime))
}
