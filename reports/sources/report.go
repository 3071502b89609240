package sources

import (
	"errors"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/runner/runs"
)

// A Report is what some paths hold: one run, or else a history.
type Report struct {
	// Run is nil for a history, which has no runs if none could be read.
	Run     *reports.Results
	History compare.History
	// Gaps says why the report is incomplete, if it is. A night that a history's folder abandoned is no gap.
	Gaps error
}

// A past is one run of a history, or the reason why it is left out.
type past struct {
	source
	summary compare.Summary
	// incomplete is the error for its missing trials.
	incomplete error
}

// Report opens paths. It reduces each run of a history with summarise, which is
// [compare.Outline] or [compare.Summarise], and holds only one run for each core.
func (o Options) Report(paths []string, summarise func(*reports.Results) compare.Summary) (Report, error) {
	found := o.find(paths)
	if len(found) == 1 {
		run, err := found[0].load()
		if err != nil {
			return Report{}, err
		}
		return Report{Run: run, Gaps: run.CheckComplete()}, nil
	}
	pasts, err := summariseEach(found, summarise)
	if err != nil {
		return Report{}, err
	}
	var r Report
	var summaries []compare.Summary
	var leftOut []string
	for _, p := range pasts {
		r.Gaps = errors.Join(r.Gaps, p.err, p.incomplete)
		if p.err != nil {
			leftOut = append(leftOut, "Left out: "+p.err.Error())
			continue
		}
		summaries = append(summaries, p.summary)
	}
	r.History = compare.HistoryOf(summaries)
	r.History.Notes = append(r.History.Notes, leftOut...)
	if areFolders(paths) && onlyAbandoned(pasts) {
		r.Gaps = nil
	}
	return r, nil
}

func summariseEach(found []source, summarise func(*reports.Results) compare.Summary) ([]past, error) {
	// The heap of a few small runs would be collected all the time. Untouched bytes
	// space the collections out, and are not resident themselves.
	ballast := make([]byte, 64<<20)
	defer runtime.KeepAlive(ballast)

	pasts := make([]past, len(found))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i, s := range found {
		work.Go(func() error {
			p := &pasts[i]
			p.source = s
			run, err := s.load()
			if IsFlawed(err) {
				p.err = err
				return nil
			}
			if err != nil {
				return err
			}
			p.summary = summarise(run)
			p.incomplete = run.CheckComplete()
			return nil
		})
	}
	return pasts, work.Wait()
}

// areFolders reports whether every path is a folder of runs, and not a run itself.
func areFolders(paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool { return runsIn(path)[0] == path })
}

// onlyAbandoned reports whether a history's only flaw is that some nights were abandoned. Missing
// shards count as that only once a later night is complete, since they may just not have been fetched.
func onlyAbandoned(pasts []past) bool {
	completeAfter := func(t time.Time) bool {
		return slices.ContainsFunc(pasts, func(p past) bool {
			return p.err == nil && p.incomplete == nil && p.summary.Started.After(t)
		})
	}
	unexplained := func(p past) bool {
		abandoned := errors.Is(p.err, runs.ErrGaps) && completeAfter(p.started)
		return p.err != nil && !abandoned
	}
	return completeAfter(time.Time{}) && !slices.ContainsFunc(pasts, unexplained)
}
