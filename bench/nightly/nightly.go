// Package nightly runs an experiment against its pinned baseline, in a new folder
// of a history, and gates on the result.
//
// Call [Options.Check] on the experiment, prepare its plan, and give that to [Run].
package nightly

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/runs"
)

// Options say where a night goes, and how it is judged.
type Options struct {
	Gate compare.Gate
	// Strict makes an inconclusive night a failure, which cannot be a level.
	Strict bool
	// History is the folder of earlier nights, which this one joins.
	History string
	// Out is the folder of a night to resume or to accept. If it is empty, a new one is made.
	Out string
	// Accept makes this night the level that later nights must keep.
	Accept bool
	// Execute, if set, carries out plans in place of [runner.Run].
	Execute func(ctx context.Context, plan runner.Plan, dir string) error
}

// Check returns why e cannot be run as this night, if it cannot.
func (o Options) Check(e experiment.Experiment) error {
	switch {
	case e.Baseline == nil:
		return errors.New("the experiment pins no baseline; see docs/nightly.md")
	case e.Reuse != "":
		return errors.New("a nightly run must see the provider as it is tonight, so it reuses no replies")
	case o.Accept && o.Out != "" && !isInside(o.Out, o.History):
		return fmt.Errorf("%s is not in the history %s, so later nights would not see it accepted; give its --history",
			o.Out, o.History)
	}
	return nil
}

// isInside reports whether dir is directly inside the folder parent.
func isInside(dir, parent string) bool {
	dir, dirErr := filepath.Abs(dir)
	parent, parentErr := filepath.Abs(parent)
	return dirErr == nil && parentErr == nil && filepath.Dir(dir) == parent
}

// Run makes the night's trials, makes those of any regression once more, and records the verdict.
func Run(ctx context.Context, plan runner.Plan, o Options) (compare.Review, error) {
	tonight, err := o.execute(ctx, plan, o.Out)
	if err != nil {
		return compare.Review{}, err
	}
	night, err := o.Gate.Night(tonight, o.History, o.Accept)
	if err != nil {
		return compare.Review{}, err
	}
	if suspects := night.Suspects(); len(suspects) > 0 {
		second, err := o.repeat(ctx, plan, tonight, suspects)
		if err != nil {
			return compare.Review{}, fmt.Errorf("%w\n(that is the confirmation; resume the night with --out %s)", err,
				tonight.Dir)
		}
		if err := night.Confirm(second); err != nil {
			return compare.Review{}, err
		}
	}
	shareScreens(tonight.Reader, o.History)
	if err := night.Close(o.Strict); err != nil {
		return compare.Review{}, fmt.Errorf("%w: %w", runner.ErrStopped, err)
	}
	return night.Review, nil
}

// execute carries out plan in dir or, if that is empty, in a new folder of the history.
func (o Options) execute(ctx context.Context, plan runner.Plan, dir string) (_ *reports.Results, err error) {
	if dir == "" {
		if dir, err = runs.NewFolder(o.History); err != nil {
			return nil, err
		}
	}
	run := o.Execute
	if run == nil {
		run = runner.Run
	}
	if err := run(ctx, plan, dir); err != nil {
		return nil, err
	}
	return reports.Read(dir)
}

// repeat makes the trials of some variants again, with fresh calls and within the same limit.
func (o Options) repeat(ctx context.Context, plan runner.Plan, first *reports.Results, variants []string) (*reports.Results, error) {
	plan.Variants = slices.DeleteFunc(slices.Clone(plan.Variants), func(v runner.Variant) bool {
		return !slices.Contains(variants, v.Name)
	})
	plan.Seed++
	plan.Spent += first.Paid + first.PossiblyBilled
	if plan.Notify != nil {
		plan.Notify("That looks like a regression; confirming it with fresh calls")
	}
	second, err := o.execute(ctx, plan, filepath.Join(first.Dir, "confirmation"))
	if err != nil {
		return nil, err
	}
	second.ShareScreens(first.Reader)
	return second, nil
}

// shareScreens lets tonight share its screenshots with the latest other night on the same scenarios.
func shareScreens(tonight *runs.Reader, history string) {
	for _, dir := range slices.Backward(runs.Find(history)) {
		earlier, err := runs.NewReader(dir)
		if err == nil && earlier.Dataset.Digest == tonight.Dataset.Digest && earlier.Name() != tonight.Name() {
			tonight.ShareScreens(earlier)
			return
		}
	}
}
