package tune

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/search"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/runs"
)

// mostErrors is the share of a sample's scenarios that may have no answer. They are left out of it.
const mostErrors = 0.1

// findFinalists returns the settings as the search leaves them. Once it has ended its result is
// kept, so that no later retry of a failed trial can change what the confirmation is of.
func (t *tuning) findFinalists(ctx context.Context, settings []search.Setting) ([]search.Setting, error) {
	// With no trial to make, this only checks that the folder holds the same search.
	if err := t.play(ctx, "", 0); err != nil {
		return nil, err
	}
	if kept, err := t.readFinalists(); kept != nil || err != nil {
		return kept, err
	}
	t.search.Settled = func(s search.Setting) {
		t.Notify(fmt.Sprintf("%s: %s, at %s points on %d screens", s.Name, s.Status, signed(s.Difference), s.Screens))
	}
	if err := t.search.Run(ctx, settings, t.sample); err != nil {
		return nil, err
	}
	if err := t.checkBaseline(); err != nil {
		return nil, err
	}
	return settings, t.writeFinalists(settings)
}

// play makes the trials of the baseline and a setting on the first so many screens, and updates searched.
func (t *tuning) play(ctx context.Context, setting string, screens int) error {
	plan := t.plan
	plan.Suite.Labels = t.screens[:t.search.Screens].labels(t.plan.Suite.Labels)
	wanted := t.screens[:screens].set()
	plan.Only = func(label *runs.Label, variant string) bool {
		return wanted[label.Cluster] && (variant == setting || variant == plan.Variants[0].Name)
	}
	dir := filepath.Join(t.Out, SearchDir)
	if err := runner.Run(ctx, plan, dir); err != nil {
		return err
	}
	var err error
	t.searched, err = reports.Read(dir)
	return err
}

// sample is a [search.Sampler].
func (t *tuning) sample(ctx context.Context, setting string, screens int) (search.Sample, error) {
	if err := t.play(ctx, setting, screens); err != nil {
		return search.Sample{}, err
	}
	results := t.searched
	arm := results.Arms[slices.IndexFunc(results.Arms, func(a reports.Arm) bool { return a.Name == setting })]
	wanted := t.screens[:screens].set()
	pairs, unanswered := pairsOf(results.Arms[0], arm, func(screen string) bool { return wanted[screen] })
	if float64(unanswered) > mostErrors*float64(unanswered+len(pairs)) {
		const format = "%w: %d of %d scenarios ended in an error under %s, such as: %s"
		return search.Sample{}, fmt.Errorf(format, runner.ErrStopped, unanswered, unanswered+len(pairs), setting, firstError(results))
	}
	return sampleOf(pairs), nil
}

// checkBaseline returns an error if the whole screen hits so little that anything is within the margin of it.
func (t *tuning) checkBaseline() error {
	clicks := t.searched.Arms[0].Outcomes().Clicks
	if clicks.Trials == 0 || float64(clicks.Hits) > t.Margin*float64(clicks.Trials) {
		return nil
	}
	const format = "%w: the whole screen hit only %d of %d targets, so even a mode that never hits is within the margin; " +
		"check the model's --recipe or --coords with focusbench run"
	return fmt.Errorf(format, ErrNoBaseline, clicks.Hits, clicks.Trials)
}

// firstError returns the message of a trial that failed.
func firstError(results *reports.Results) string {
	for _, arm := range results.Arms {
		for message := range arm.Summary().ErrorMessages {
			return message
		}
	}
	return ""
}
