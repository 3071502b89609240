package runs

import (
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
// shards, so all trials on one screen stay together.
func (s Shard) Of(labels []Label) []Label {
	if s.Count == 0 {
		return labels
	}
	screens := make([]string, len(labels))
	for i := range labels {
		screens[i] = labels[i].screenKey()
	}
	holds := s.holder(screens)
	return slices.DeleteFunc(slices.Clone(labels), func(l Label) bool { return !holds(l.screenKey()) })
}

// holder returns a test of whether one of a run's screens falls to the shard.
func (s Shard) holder(screens []string) func(screen string) bool {
	dealt := slices.Compact(slices.Sorted(slices.Values(screens)))
	return func(screen string) bool {
		at, _ := slices.BinarySearch(dealt, screen)
		return at%s.Count == s.Index
	}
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

func sortByStart(shards []*Reader) {
	slices.SortStableFunc(shards, func(a, b *Reader) int { return a.Started.Compare(b.Started) })
}

// ByNight splits shards that have the same settings into those of each night, oldest first.
func ByNight(shards []*Reader) [][]*Reader {
	sortByStart(shards)
	var nights [][]*Reader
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
func Merge(shards []*Reader) (*Reader, error) {
	sortByStart(shards)
	whole := &Reader{Header: shards[0].Header, Dir: shards[0].Dir, Warnings: mixtures(shards)}
	present := map[int]bool{}
	var machines []string
	for _, s := range shards {
		present[s.Shard.Index] = true
		machines = append(machines, s.Machine)
		whole.Dir = min(whole.Dir, s.Dir)
		whole.parts = append(whole.parts, s.parts...)
	}
	if count := whole.Shard.Count; len(present) < count {
		first := 0
		for present[first] {
			first++
		}
		return nil, fmt.Errorf("%w: the run in %s has %d, and %d of them are here, without %v; "+
			"name all its shards, or their folder, and see that they have the same settings",
			ErrGaps, whole.Dir, count, len(present), Shard{first, count})
	}
	slices.Sort(machines)
	whole.Machine = strings.Join(slices.Compact(machines), " and ")
	whole.Shard = Shard{}
	return whole, nil
}

// mixtures words the signs that shards, oldest first, come from more than one run.
func mixtures(shards []*Reader) []string {
	var signs []string
	if len(ByNight(shards)) > 1 {
		signs = append(signs, fmt.Sprintf("these figures join shards of different nights, from %s to %s.",
			shards[0].withStart(), shards[len(shards)-1].withStart()))
	}
	latest := map[int]*Reader{}
	for _, s := range shards {
		if earlier := latest[s.Shard.Index]; earlier != nil && !earlier.Started.Equal(s.Started) {
			signs = append(signs, fmt.Sprintf("shard %v was run again: %s replaces %s. "+
				"If they belong to different nights, name only one night's shards.",
				s.Shard, s.withStart(), earlier.withStart()))
		}
		latest[s.Shard.Index] = s
	}
	return signs
}

func (r *Reader) withStart() string {
	return fmt.Sprintf("%s (started %s UTC)", r.Dir, r.Started.UTC().Format(time.DateTime))
}
