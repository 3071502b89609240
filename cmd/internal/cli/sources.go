package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/published"
	"github.com/focusbench/focusbench/runner/runs"
)

// eachRun reads the runs that paths name, one at a time, with shards merged. A
// path is a run, a folder of runs, or another harness's results file.
func eachRun(paths []string, visit func(*runs.Run) error) error {
	var dirs []string
	for _, path := range paths {
		for _, dir := range runs.Find(path) {
			dir = filepath.Clean(dir)
			if !slices.Contains(dirs, dir) {
				dirs = append(dirs, dir)
			}
		}
	}
	var sharded [][]*runs.Run
	for _, dir := range dirs {
		run, err := readRun(dir)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(sharded, func(shards []*runs.Run) bool { return shards[0].SameRun(run.Header) }); i >= 0 {
			sharded[i] = append(sharded[i], run)
		} else if run.Shard.Count > 0 {
			sharded = append(sharded, []*runs.Run{run})
		} else if err := visit(run); err != nil {
			return err
		}
	}
	for _, shards := range sharded {
		run, err := runs.Merge(shards)
		if err == nil {
			err = visit(run)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readRun(path string) (*runs.Run, error) {
	if isFile(path) {
		return published.Read(path)
	}
	return runs.Read(path)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// A side is what an argument of compare names: a run, and perhaps one of its variants.
type side struct {
	run  *runs.Run
	arms []reports.Arm
	// chosen is set if the argument named a variant.
	chosen bool
}

// openSide reads RUN or RUN:VARIANT. Either part may itself hold colons, and RUN
// may be shards with commas between them.
func openSide(argument string) (side, error) {
	path, variant := argument, ""
	for at := len(argument); at > 0; at = strings.LastIndex(argument[:at], ":") {
		if runsAt(argument[:at]) != nil {
			path, variant = argument[:at], strings.TrimPrefix(argument[at:], ":")
			break
		}
	}
	var s side
	paths := runsAt(path)
	if paths == nil {
		paths = strings.Split(path, ",") // for the error
	}
	err := eachRun(paths, func(run *runs.Run) error {
		if s.run != nil {
			return fmt.Errorf("%s holds several runs; name one of them", path)
		}
		s = side{run: run, arms: reports.Arms(run)}
		return nil
	})
	if err != nil || variant == "" {
		return s, err
	}
	i := slices.IndexFunc(s.arms, func(a reports.Arm) bool { return a.Name == variant })
	if i < 0 {
		return s, fmt.Errorf("%s has no variant %q; it has %s", path, variant, s.variants())
	}
	s.arms, s.chosen = s.arms[i:i+1], true
	return s, nil
}

// runsAt returns text as a path or else as a list of them, or nil if it is neither.
func runsAt(text string) []string {
	for _, paths := range [][]string{{text}, strings.Split(text, ",")} {
		if !slices.ContainsFunc(paths, func(path string) bool { _, err := os.Stat(path); return err != nil }) {
			return paths
		}
	}
	return nil
}

func (s side) variants() string {
	var names []string
	for _, arm := range s.arms {
		names = append(names, arm.Name)
	}
	return strings.Join(names, ", ")
}

// without returns the names of the side's variants that are in none of matchups.
func (s side) without(matchups []reports.Matchup) []string {
	var names []string
	for _, arm := range s.arms {
		if !slices.ContainsFunc(matchups, func(m reports.Matchup) bool { return m.Baseline.Run == s.run && m.Baseline.ID == arm.ID }) {
			names = append(names, arm.Name)
		}
	}
	return names
}

// matchups pairs the only variant of each side, or else those with the same name.
func matchups(baseline, candidate side) ([]reports.Matchup, error) {
	baselineRun, candidateRun := baseline.run.Name(), candidate.run.Name()
	if baselineRun == candidateRun {
		baselineRun, candidateRun = baseline.run.Dir, candidate.run.Dir
	}
	var list []reports.Matchup
	for _, b := range baseline.arms {
		for _, c := range candidate.arms {
			if b.Name != c.Name && len(baseline.arms)+len(candidate.arms) > 2 {
				continue
			}
			m := reports.Matchup{Baseline: b, Candidate: c}
			if baselineRun != candidateRun {
				m.Baseline.Name, m.Candidate.Name = reports.Qualified(baselineRun, b.Name), reports.Qualified(candidateRun, c.Name)
			}
			list = append(list, m)
		}
	}
	if len(list) == 0 {
		return nil, fmt.Errorf("the baseline has %s and the candidate has %s; choose one of each with RUN:VARIANT", baseline.variants(), candidate.variants())
	}
	return list, nil
}
