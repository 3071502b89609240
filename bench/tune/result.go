package tune

import (
	"cmp"
	"errors"
	"math"
	"path/filepath"
	"strconv"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/search"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/runs"
)

// Version is the format of a [Result] in JSON.
const Version = 1

// ErrNoBaseline is wrapped by the error for a model that hits almost nothing on the whole screen.
var ErrNoBaseline = errors.New("there is no accuracy to keep")

// A Result is what a tuning found.
type Result struct {
	Version int          `json:"focusbench_tune"`
	Model   string       `json:"model"`
	Dataset runs.Dataset `json:"dataset"`
	Margin  float64      `json:"margin"`
	// Choice is the whole screen if no cheaper setting held up.
	Choice Choice `json:"choice"`
	// Confirmed says that a cheaper choice is shown to be within the margin, on screens that took no part in choosing.
	Confirmed bool `json:"confirmed"`
	// Search and Confirmation count the screens of each.
	Search       int `json:"search_screens"`
	Confirmation int `json:"confirmation_screens"`
	// Settings is the whole grid, as the search left it, and Finalists how some of it then did.
	Settings  []search.Setting `json:"settings"`
	Finalists []Finalist       `json:"finalists"`
	// Paid and PossiblyBilled are as in a run's report, for both runs together.
	Paid           *float64 `json:"paid_usd"`
	PossiblyBilled *float64 `json:"possibly_billed_usd"`
	// Experiment is the path of the file that holds the choice.
	Experiment string `json:"experiment"`
}

// A Choice is a mode and its budget.
type Choice struct {
	// Name is the variant's.
	Name string `json:"name"`
	Mode string `json:"mode"`
	// ImageTokens is nil at native size, and FirstLookTokens unless the first look is smaller.
	ImageTokens     *int   `json:"image_tokens"`
	FirstLookTokens *int   `json:"first_look_tokens"`
	ImageFormat     string `json:"image_format,omitempty"`
	RetryWhole      bool   `json:"retry_whole,omitempty"`
}

// A Finalist is a setting set against the whole screen, on the screens that took no part in choosing.
type Finalist struct {
	Name       string       `json:"name"`
	Difference reports.Mean `json:"difference"`
	// Cost is its share of the whole screen's, in Measure.
	Cost    *float64        `json:"cost_share"`
	Measure reports.Measure `json:"cost_measure"`
	Verdict compare.Verdict `json:"verdict"`
	// ScreensToDecide is about how many screens would decide an inconclusive verdict.
	ScreensToDecide int `json:"screens_to_decide,omitempty"`
}

func (t *tuning) newResult(settings []search.Setting) Result {
	baseline := t.plan.Variants[0]
	result := Result{
		Version:    Version,
		Model:      baseline.Model,
		Dataset:    t.plan.Header().Dataset,
		Margin:     t.Margin,
		Choice:     Choice{Name: baseline.Mode, Mode: baseline.Mode},
		Search:     search.ScreensUsed(settings),
		Settings:   settings,
		Finalists:  []Finalist{},
		Experiment: filepath.Join(t.Out, ExperimentFile),
	}
	result.addDollars(t.searched)
	return result
}

func (r *Result) addDollars(run *reports.Results) {
	add := func(total *float64, usd float64) *float64 {
		if usd == 0 {
			return total
		}
		return new(usd + *cmp.Or(total, new(0.0)))
	}
	r.Paid = add(r.Paid, run.Paid)
	r.PossiblyBilled = add(r.PossiblyBilled, run.PossiblyBilled)
}

func choiceOf(v runs.Variant) Choice {
	tokens := func(setting string) *int {
		if n, err := strconv.Atoi(v.ModeSettings[setting]); err == nil {
			return &n
		}
		return nil
	}
	return Choice{
		Name:            v.Name,
		Mode:            v.Mode,
		ImageTokens:     tokens(runs.ImageTokens),
		FirstLookTokens: tokens(runs.FirstLookTokens),
		ImageFormat:     v.ModeSettings[runs.ImageFormat],
		RetryWhole:      v.ModeSettings["retry-whole"] == experiment.On,
	}
}

// applyTo returns e with the choice as its one variant, and the whole screen as its baseline.
// It leaves out what was meant for this tuning alone.
func (c Choice) applyTo(e experiment.Experiment) experiment.Experiment {
	budget := func(tokens *int) experiment.Budgets {
		if tokens == nil {
			return nil
		}
		return experiment.Budgets{*tokens}
	}
	e.Modes = []string{c.Mode}
	e.ImageTokens = budget(c.ImageTokens)
	e.FirstLookTokens = budget(c.FirstLookTokens)
	e.ImageFormat = nil
	if c.ImageFormat != "" {
		e.ImageFormat = experiment.Words{c.ImageFormat}
	}
	e.RetryWhole = nil
	if c.RetryWhole {
		e.RetryWhole = []string{experiment.On}
	}
	e.Baseline = &experiment.Baseline{Mode: baselineMode}
	e.MaxCost = 0
	e.Reuse = ""
	return e
}

func finalistOf(c compare.Comparison, baseline, arm reports.Arm) Finalist {
	pairs, _ := pairsOf(baseline, arm, func(string) bool { return true })
	f := Finalist{Name: c.Candidate, Difference: c.Difference, Verdict: c.Verdict, ScreensToDecide: c.ScreensToDecide}
	if share, measure := costOf(pairs); measure != "" {
		f.Cost = &share
		f.Measure = measure
	}
	return f
}

// points returns a fraction in percentage points, without the noise of binary arithmetic.
func points(fraction float64) float64 { return math.Round(fraction*1e8) / 1e6 }
