// Package tune finds the cheapest mode and picture size that is about as accurate as the whole screen.
//
// [Run] searches on some screens, confirms on the others, and writes an experiment file
// with its choice. Package search holds the statistics, and docs/tune.md the method.
package tune

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/search"
	"github.com/focusbench/focusbench/reports/sources"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
)

// What a tuning's folder holds. The first two are runs.
const (
	SearchDir       = sources.SearchDir
	ConfirmationDir = sources.ConfirmationDir
	ExperimentFile  = "experiment.yaml"
	finalistsFile   = "finalists.json"
)

// Options say where a tuning goes, and how it is judged.
type Options struct {
	// Out is the tuning's folder. If it holds part of the same tuning, that is resumed.
	Out string
	// Margin is the drop in accuracy that matters, as a fraction above 0.
	Margin float64
	// Log takes what exec models print. Nil discards it.
	Log io.Writer
	// Notify, if set, is given a sentence for each warning and each step.
	Notify func(sentence string)
	// Progress, if set, is told of the confirmation's trials, as [runner.Plan.Progress] is.
	Progress func(done, planned int)
}

// A tuning is one call of [Run].
type tuning struct {
	Options
	// plan has the baseline first, and then the whole grid, on every screen.
	plan    runner.Plan
	screens screenOrder
	search  search.Search
	// searched is the search's run, as it last stood.
	searched *reports.Results
}

// Run tunes the one model and prompt of e over its modes and budgets, or over default ones. If
// it stops early, its error wraps [runner.ErrStopped], and the same call goes on from there.
func Run(ctx context.Context, e experiment.Experiment, o Options) (Result, error) {
	if !(o.Margin > 0 && o.Margin < 1) {
		return Result{}, errors.New("the margin must be above 0 and below 100 points")
	}
	if o.Notify == nil {
		o.Notify = func(string) {}
	}
	grid, err := gridOf(e)
	if err != nil {
		return Result{}, err
	}
	opened, err := grid.Prepare(ctx, experiment.Options{Log: o.Log})
	if err != nil {
		return Result{}, err
	}
	defer opened.Close()
	t, err := newTuning(opened, o)
	if err != nil {
		return Result{}, err
	}
	settings, err := candidates(ctx, grid, t.plan)
	if err != nil {
		return Result{}, err
	}
	t.announce(opened.Warnings, len(settings))
	if settings, err = t.findFinalists(ctx, settings); err != nil {
		return Result{}, err
	}
	confirmation, err := t.confirm(ctx, settings)
	if err != nil {
		return Result{}, err
	}
	result, err := t.conclude(settings, confirmation)
	if err != nil {
		return Result{}, err
	}
	return result, t.save(e, result)
}

func newTuning(opened *experiment.Opened, o Options) (*tuning, error) {
	t := &tuning{Options: o, plan: opened.Plan, screens: orderScreens(opened.Plan.Suite.Labels, opened.Plan.Seed)}
	if err := checkVariants(t.plan.Variants); err != nil {
		return nil, err
	}
	if len(t.screens) < leastScreens {
		const format = "tune needs at least %d screens, to choose on some and confirm on others, and these scenarios have %d"
		return nil, fmt.Errorf(format, leastScreens, len(t.screens))
	}
	t.search = search.Search{Margin: o.Margin, Screens: search.ScreensToChoose(len(t.screens), o.Margin)}
	return t, claim(o.Out)
}

// announce says what the user should know before the first call.
func (t *tuning) announce(datasetWarnings []string, settings int) {
	for _, note := range t.plan.Notes {
		t.Notify(note)
	}
	for _, warning := range append(datasetWarnings, t.plan.Warnings...) {
		t.Notify("Warning: " + warning)
	}
	if needed := search.LeastToConfirm(t.Margin); len(t.screens)-t.search.Screens < needed {
		const format = "Warning: confirming a margin of %g points takes %d screens beside those for choosing, and there " +
			"are %d in all. Add screens, or widen --margin."
		t.Notify(fmt.Sprintf(format, points(t.Margin), needed, len(t.screens)))
	}
	t.Notify(fmt.Sprintf("Choosing among %d settings on up to %d of %d screens, in %s", settings, t.search.Screens,
		len(t.screens), t.Out))
	if forecast := t.forecast(); forecast != "" {
		t.Notify(forecast)
	}
}

// forecast says what the baseline costs, which is the only part that is certain to be run.
func (t *tuning) forecast() string {
	baseline := t.plan.Variants[0]
	if baseline.Expected == nil || *baseline.Expected == 0 {
		return ""
	}
	usd := *baseline.Expected * float64(len(t.plan.Suite.Labels)*max(t.plan.Repeats, 1))
	limit := "--max-cost sets a limit."
	if t.plan.MaxCost > 0 {
		limit = fmt.Sprintf("The limit is $%g.", t.plan.MaxCost)
	}
	const format = "The whole screen should cost about $%.2f, plus any thinking; the settings tried against it come on top. %s"
	return fmt.Sprintf(format, usd, limit)
}

// confirm runs the baseline and the finalists on the screens that the search left. It returns nil if there are no finalists.
func (t *tuning) confirm(ctx context.Context, settings []search.Setting) (*reports.Results, error) {
	finalists := search.Finalists(settings)
	if len(finalists) == 0 {
		return nil, nil
	}
	plan := t.plan
	plan.Variants = []runner.Variant{t.plan.Variants[0]}
	for _, finalist := range finalists {
		v, _ := t.plan.Variant(finalist.Name)
		plan.Variants = append(plan.Variants, v)
	}
	plan.Suite.Labels = t.screens[search.ScreensUsed(settings):].labels(t.plan.Suite.Labels)
	plan.Spent = t.searched.Paid + t.searched.PossiblyBilled
	plan.Progress = t.Progress
	dir := filepath.Join(t.Out, ConfirmationDir)
	if err := runner.Run(ctx, plan, dir); err != nil {
		return nil, err
	}
	return reports.Read(dir)
}

func (t *tuning) conclude(settings []search.Setting, confirmation *reports.Results) (Result, error) {
	result := t.newResult(settings)
	if confirmation == nil {
		return result, nil
	}
	comparisons, err := t.search.Compare(confirmation)
	if err != nil {
		return Result{}, err
	}
	for _, arm := range confirmation.Arms[1:] {
		c := comparisons[arm.Name]
		if c.Severity == compare.Broken {
			return Result{}, fmt.Errorf("%w: %s", runner.ErrStopped, c.Finding())
		}
		result.Finalists = append(result.Finalists, finalistOf(c, confirmation.Arms[0], arm))
	}
	result.Confirmation = len(t.screens) - search.ScreensUsed(settings)
	result.addDollars(confirmation)
	choice, confirmed := t.search.Decide(settings, comparisons)
	result.Confirmed = confirmed
	if choice != nil {
		v, _ := t.plan.Variant(choice.Name)
		result.Choice = choiceOf(v.Variant)
	}
	return result, nil
}
