// Package sources opens the runs that a user names. A path is a run, a folder of
// runs, a tuning's folder, or another harness's results file. Shards are merged.
package sources

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/reports/published"
	"github.com/focusbench/focusbench/runner/runs"
)

// Options say how runs are found. The zero value is the default.
type Options struct {
	// AcrossNights lets shards of different nights make up one run.
	AcrossNights bool
}

// A source is a run whose header has been read, or the reason why there is none.
type source struct {
	reader *runs.Reader
	err    error
	// started is set for shards, even if they do not make up a run.
	started time.Time
}

func (s source) load() (*reports.Results, error) {
	if s.err != nil {
		return nil, s.err
	}
	return reports.Load(s.reader)
}

func (o Options) find(paths []string) []source {
	var found []source
	var sharded [][]*runs.Reader
	for _, dir := range runFolders(paths) {
		reader, err := open(dir)
		if err != nil || reader.Shard.Count == 0 {
			found = append(found, source{reader: reader, err: err})
			continue
		}
		i := slices.IndexFunc(sharded, func(shards []*runs.Reader) bool { return shards[0].SameRun(reader.Header) })
		if i < 0 {
			i = len(sharded)
			sharded = append(sharded, nil)
		}
		sharded[i] = append(sharded[i], reader)
	}
	for _, shards := range sharded {
		found = append(found, o.merge(shards)...)
	}
	return found
}

func runFolders(paths []string) []string {
	var dirs []string
	for _, path := range paths {
		for _, dir := range runsIn(path) {
			dirs = wording.AppendNew(dirs, filepath.Clean(dir))
		}
	}
	return dirs
}

func open(path string) (*runs.Reader, error) {
	if isTuning(path) {
		return nil, fmt.Errorf("%s is a tuning with no confirmation to report; "+
			"its focusbench tune command resumes it or repeats its answer", path)
	}
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return runs.NewReader(path)
	}
	run, err := published.Read(path)
	if err != nil {
		return nil, err
	}
	return run.Reader(), nil
}

// merge makes a run of each night's shards.
func (o Options) merge(shards []*runs.Reader) []source {
	nights := [][]*runs.Reader{shards}
	if !o.AcrossNights {
		nights = runs.ByNight(shards)
	}
	var merged []source
	for _, night := range nights {
		reader, err := runs.Merge(night)
		if err != nil && len(nights) > 1 {
			err = fmt.Errorf("%w; other shards started on a different night, and fill no gap without --merge-nights", err)
		}
		merged = append(merged, source{reader, err, night[0].Started})
	}
	return merged
}

// IsFlawed reports whether err is about a run that is there, but is damaged or lacks shards.
func IsFlawed(err error) bool { return errors.Is(err, runs.ErrDamaged) || errors.Is(err, runs.ErrGaps) }
