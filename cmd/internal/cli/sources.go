package cli

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/published"
	"github.com/focusbench/focusbench/runner/runs"
)

// An opener reads the runs that arguments name.
type opener struct {
	// acrossNights lets shards of different nights make up one run.
	acrossNights bool
}

func (o *opener) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.acrossNights, "merge-nights", false, "merge shards even if they started on different nights")
}

// A source is a run, or the reason why it cannot be read.
type source struct {
	run *runs.Run
	err error
	// started is set for shards, even if they do not make up a run.
	started time.Time
}

// sources reads the runs that paths name, one at a time, with shards merged. A
// path is a run, a folder of runs, or another harness's results file.
func (o opener) sources(paths []string) iter.Seq[source] {
	return func(yield func(source) bool) {
		var sharded [][]*runs.Run
		for _, dir := range runFolders(paths) {
			run, err := readRun(dir)
			if err != nil || run.Shard.Count == 0 {
				if !yield(source{run: run, err: err}) {
					return
				}
			} else if i := slices.IndexFunc(sharded, func(shards []*runs.Run) bool { return shards[0].SameRun(run.Header) }); i >= 0 {
				sharded[i] = append(sharded[i], run)
			} else {
				sharded = append(sharded, []*runs.Run{run})
			}
		}
		for _, shards := range sharded {
			for _, s := range o.merge(shards) {
				if !yield(s) {
					return
				}
			}
		}
	}
}

func runFolders(paths []string) []string {
	var dirs []string
	for _, path := range paths {
		for _, dir := range runs.Find(path) {
			if dir = filepath.Clean(dir); !slices.Contains(dirs, dir) {
				dirs = append(dirs, dir)
			}
		}
	}
	return dirs
}

// merge makes a run of each night's shards.
func (o opener) merge(shards []*runs.Run) []source {
	nights := [][]*runs.Run{shards}
	if !o.acrossNights {
		nights = runs.ByNight(shards)
	}
	var merged []source
	for _, night := range nights {
		run, err := runs.Merge(night)
		if err != nil && len(nights) > 1 {
			err = fmt.Errorf("%w; other shards started on a different night, and fill no gap without --merge-nights", err)
		}
		merged = append(merged, source{run, err, night[0].Started})
	}
	return merged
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

// side reads RUN or RUN:VARIANT. Either part may itself hold colons, and RUN
// may be shards with commas between them.
func (o opener) side(argument string) (side, error) {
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
	for source := range o.sources(paths) {
		if source.err != nil {
			return s, source.err
		}
		if s.run != nil {
			return s, fmt.Errorf("%s holds several runs; name one of them", path)
		}
		s = side{run: source.run, arms: reports.Arms(source.run)}
	}
	if variant == "" {
		return s, nil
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

// pairByName pairs the only variant of each side, or else those with the same name.
func pairByName(baseline, candidate side) ([]reports.Matchup, error) {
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
