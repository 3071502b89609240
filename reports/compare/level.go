package compare

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/runner/runs"
)

// recordFile is where a night's folder keeps its record.
const recordFile = "night.json"

// A record says how a night ended.
type record struct {
	Verdict Verdict `json:"verdict"`
	Failed  bool    `json:"failed"`
	// Drifted is set if a baseline fell below its level.
	Drifted bool `json:"drifted,omitempty"`
	// Accepted is when the night was made the level, if it was.
	Accepted time.Time `json:"accepted,omitzero"`
}

// readRecord returns nil if the night in dir has no record.
func readRecord(dir string) (*record, error) {
	path := filepath.Join(dir, recordFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, fmt.Errorf("%s: %w: %w", path, runs.ErrDamaged, err)
	}
	return &r, nil
}

// An earlierNight is a night that may serve as a level.
type earlierNight struct {
	runs.Header
	dir      string
	accepted time.Time
	// unjudged is set if the night's build kept no record of verdicts.
	unjudged bool
	// failed is set if a candidate failed that night, though its baselines held.
	failed bool
}

// A levelSearch finds the level of each of tonight's baselines.
type levelSearch struct {
	// nights are those before tonight whose baselines are not known to be unsound, oldest first.
	nights []earlierNight
	// notes name the nights that could not be read.
	notes []string
}

func searchHistory(history string, tonight *reports.Results) *levelSearch {
	s := &levelSearch{}
	for _, dir := range runs.Find(history) {
		if dir == history {
			break // it holds no night
		}
		header, err := runs.ReadHeader(dir)
		if err != nil {
			s.skip(err)
			continue
		}
		if !header.Started.Before(tonight.Started) {
			continue
		}
		switch record, err := readRecord(dir); {
		case err != nil:
			s.skip(err)
		case record == nil && header.Build == "":
			s.nights = append(s.nights, earlierNight{Header: header, dir: dir, unjudged: true})
		case record != nil && record.Verdict != Invalid && !record.Drifted:
			s.nights = append(s.nights, earlierNight{Header: header, dir: dir, accepted: record.Accepted,
				failed: record.Failed})
		}
	}
	slices.SortStableFunc(s.nights, func(a, b earlierNight) int { return a.Started.Compare(b.Started) })
	return s
}

func (s *levelSearch) skip(err error) {
	s.notes = wording.AppendNew(s.notes, "Warning: a night cannot serve as the level: "+err.Error())
}

// level returns the accepted level of a baseline. While a candidate has failed on
// every night, the baseline's first result is still a better level than none.
func (s *levelSearch) level(now reports.Arm) (reports.Arm, bool) {
	if was, ok := s.closest(now, passedNights); ok {
		return was, true
	}
	return s.closest(now, failedNightsToo)
}

// A reach says whether a night can serve on which a candidate failed.
type reach int

const (
	passedNights reach = iota
	failedNightsToo
)

// A likeness reports whether a night's variant is the one whose level is sought.
type likeness func(runs.Header, runs.Variant) bool

// closest returns the level of that very variant or, if no night ran it, of the
// variant as it was before an upgrade or an edit to its agent.
func (s *levelSearch) closest(now reports.Arm, among reach) (reports.Arm, bool) {
	if was, ok := s.first(now, among, func(_ runs.Header, v runs.Variant) bool { return v.Matches(now.Setup) }); ok {
		return was, true
	}
	return s.first(now, among, func(h runs.Header, v runs.Variant) bool {
		v.Files = nil
		sameNames := v.Model == now.Model && v.Prompt == now.Prompt && v.Mode == now.Mode && v.Name == now.Name
		return v.Matches(now.Setup) || sameNames && h.Build != now.Run.Build
	})
}

// first returns the oldest arm that shares the most scenarios with now, from the night that was last accepted on.
func (s *levelSearch) first(now reports.Arm, among reach, same likeness) (level reports.Arm, ok bool) {
	var nights []earlierNight
	for _, n := range s.nights {
		if slices.ContainsFunc(n.Variants, func(v runs.Variant) bool { return same(n.Header, v) }) {
			nights = append(nights, n)
		}
	}
	// Acceptance comes first, the latest first. An accepted night rules out all nights before it.
	slices.SortStableFunc(nights, func(a, b earlierNight) int { return b.accepted.Compare(a.accepted) })
	var since time.Time
	var most int
	for _, n := range nights {
		if most == len(now.Cases) || n.Started.Before(since) {
			continue
		}
		arms := slices.DeleteFunc(s.soundArms(n, among), func(a reports.Arm) bool { return !same(n.Header, a.Variant) })
		if len(arms) == 0 {
			continue
		}
		was := arms[max(0, slices.IndexFunc(arms, func(a reports.Arm) bool { return a.Name == now.Name }))]
		shared := len(Matchup{was, now}.paired().Baseline.Cases)
		if shared <= most {
			continue
		}
		if most == 0 && !n.accepted.IsZero() {
			since = n.Started
		}
		level = was
		most = shared
	}
	return level, most > 0
}

// soundArms returns the night's arms that measured a model, or none if the night failed or was abandoned.
func (s *levelSearch) soundArms(n earlierNight, among reach) []reports.Arm {
	if n.failed && among == passedNights {
		return nil
	}
	run, err := reports.Read(n.dir)
	if err != nil {
		s.skip(err)
		return nil
	}
	if run.CheckComplete() != nil {
		return nil
	}
	if n.unjudged {
		review, err := DefaultGate.Review(Declared(run), false)
		if err != nil || review.Verdict == Invalid || review.Verdict == Regressed && among == passedNights {
			return nil
		}
	}
	return slices.DeleteFunc(slices.Clone(run.Arms), func(a reports.Arm) bool { return !measuredAModel(a) })
}

func measuredAModel(a reports.Arm) bool {
	o := outcomesOf(a)
	return !o.unreadable() && !o.hitless()
}
