package compare_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func review(t *testing.T, g compare.Gate, r *runs.Run) compare.Review {
	t.Helper()
	review, err := g.Review(compare.Declared(load(r)), false)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

// screens returns 100 screens of two hits, but for the first few, which are as given.
func screens(first string, n int) string {
	return strings.Repeat(first+" ", n) + strings.Repeat("11 ", 100-n)
}

func TestVerdicts(t *testing.T) {
	latency := func(rise float64) compare.Gate {
		return compare.Gate{Margin: 0.05, Rises: map[reports.Measure]float64{reports.Time: rise}}
	}
	for name, c := range map[string]struct {
		gate      compare.Gate
		candidate string
		want      compare.Verdict
	}{
		"the same":                    {compare.DefaultGate, screens("11", 0), compare.Pass},
		"a little worse":              {compare.DefaultGate, screens("10", 2), compare.Pass},
		"worse, but under the margin": {compare.DefaultGate, screens("10", 9), compare.Inconclusive},
		"worse by just the margin":    {compare.DefaultGate, screens("10", 10), compare.Regressed},
		"as much, on too few screens": {compare.DefaultGate, screens("00", 6), compare.Inconclusive},
		"2% lost to errors":           {compare.DefaultGate, screens("1e", 4), compare.Pass},
		"more lost to errors":         {compare.DefaultGate, screens("1e", 5), compare.Invalid},
		"a trial not made":            {compare.DefaultGate, screens("1_", 1), compare.Invalid},
		"twice as slow, guarded":      {latency(0.2), screens("11", 0), compare.Regressed},
		"twice as slow, allowed":      {latency(1.5), screens("11", 0), compare.Pass},
		"an unknown cost, guarded":    {compare.Gate{Margin: 0.05, Rises: map[reports.Measure]float64{reports.Cost: 1}}, screens("11", 0), compare.Invalid},
	} {
		if got := review(t, c.gate, runOf(screens("11", 0), c.candidate)); got.Verdict != c.want {
			t.Errorf("%s: %s %v, want %s", name, got.Verdict, got.Comparisons[0].Reasons, c.want)
		}
	}
}

func TestALossCannotTurnADoubtIntoAPass(t *testing.T) {
	ten := strings.Repeat("1111111111 ", 10)
	for _, candidate := range []string{ten, "0" + ten[1:]} {
		if got := review(t, compare.DefaultGate, runOf(ten, candidate)); got.Verdict != compare.Inconclusive {
			t.Errorf("ten screens gave %s", got.Verdict)
		}
	}
}

func TestARegressionThatDoesNotRecurRaisesNoAlarm(t *testing.T) {
	first := review(t, compare.DefaultGate, runOf(screens("11", 0), screens("10", 20)))
	first.Confirm(review(t, compare.DefaultGate, runOf(screens("11", 0), screens("11", 0))))
	if first.Verdict != compare.Inconclusive {
		t.Errorf("got %s", first.Verdict)
	}
}

// simulate draws outcomes for 114 screens of 6 scenarios, like core's. The
// variants disagree on about a tenth, and all of a screen's disagreements lean
// one way, as a bad crop would make them. The candidate is worse by drop.
func simulate(random *rand.Rand, drop float64) *runs.Run {
	const accuracy, disagreement = 0.7, 0.1
	var baseline, candidate strings.Builder
	for range 114 {
		lean := 0.1 + 0.8*float64(random.IntN(2))
		for range 6 {
			a := random.Float64() < accuracy
			b := a
			switch draw := random.Float64(); {
			case draw < drop:
				a, b = true, false
			case draw < drop+disagreement:
				a = random.Float64() < lean
				b = !a
			}
			digit := map[bool]byte{false: '0', true: '1'}
			baseline.WriteByte(digit[a])
			candidate.WriteByte(digit[b])
		}
		baseline.WriteByte(' ')
		candidate.WriteByte(' ')
	}
	r := runOf(baseline.String(), candidate.String())
	for i := range r.Trials {
		r.Trials[i].Steps = nil // no costs to bootstrap
	}
	return r
}

// Run with -v for the figures in docs/statistics.md.
func TestFalseAlarmsAndPower(t *testing.T) {
	const nights = 200
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ drop, leastAlarms, mostAlarms, leastPasses, mostPasses float64 }{
		{0, 0, 0.01, 0.85, 1}, {0.05, 0.3, 0.7, 0, 0.06}, {0.1, 0.95, 1, 0, 0},
	} {
		share := map[string]float64{}
		for range nights {
			r := review(t, compare.DefaultGate, simulate(random, c.drop))
			if share[string(r.Verdict)] += 1.0 / nights; r.Comparisons[0].Significant() {
				share["significant"] += 1.0 / nights
			}
		}
		t.Logf("a drop of %.0f points: %.3f regressed, %.3f pass, %.3f significant", 100*c.drop, share["regressed"], share["pass"], share["significant"])
		alarms, passes := share["regressed"], share["pass"]
		if alarms < c.leastAlarms || alarms > c.mostAlarms+1e-9 || passes < c.leastPasses || passes > c.mostPasses+1e-9 || c.drop == 0 && share["significant"] > 0.08 {
			t.Errorf("a drop of %v gave %v", c.drop, share)
		}
	}
}

func TestCauses(t *testing.T) {
	label := runOf("1", "1").Labels[0]
	absent := runs.Label{Scenario: scenarios.Scenario{Absent: true}}
	unlabelled := runs.Label{Scenario: scenarios.Scenario{Targets: []scenarios.Target{{Box: label.Targets[0].Box}}}}
	click := func(x float64, crop geom.ScreenBox) focus.Result {
		return focus.Result{Answer: focus.Point, Click: &geom.ScreenPoint{X: x, Y: 400}, Crop: crop}
	}
	for i, c := range []struct {
		label  runs.Label
		result focus.Result
		want   reports.Cause
	}{
		{label, click(500, window), reports.MissedInWindow},
		{label, click(1500, geom.ScreenBox{}), reports.WrongWindow},
		{label, focus.Result{Answer: focus.Absent, Crop: geom.ScreenBox{X: 850, Y: 100, W: 800, H: 600}}, reports.WrongWindow},
		{label, click(500, geom.ScreenBox{X: 100, Y: 300, W: 800, H: 400}), reports.CropCutOff},
		{label, focus.Result{Answer: focus.Absent, Crop: window}, reports.ShouldHave},
		{label, focus.Result{Answer: focus.Outside}, reports.OutsidePicture},
		{label, focus.Result{}, reports.Unreadable},
		{absent, click(500, window), reports.ShouldNotHave},
		{absent, focus.Result{Answer: focus.Absent}, ""},
		{unlabelled, click(1500, geom.ScreenBox{}), reports.Missed},
	} {
		trial := runs.NewTrial(runs.Key{}, []runs.Step{{Outcome: runs.Judge(c.label.Scenario, c.result), Decision: focus.Decision{Result: c.result}}}, nil)
		if got := reports.CauseOf(&c.label, &trial, "focused"); got != c.want {
			t.Errorf("case %d: %q, want %q", i, got, c.want)
		}
	}
}

func TestACropOfAnotherWindowIsCalledThat(t *testing.T) {
	target := scenarios.Target{Box: geom.ScreenBox{X: 110, Y: 110, W: 20, H: 20}}
	onPanel := runs.Label{Scenario: scenarios.Scenario{Category: scenarios.Fallback, Targets: []scenarios.Target{target}}}
	target.Window = geom.ScreenBox{X: 100, Y: 100, W: 600, H: 600}
	inWindow := runs.Label{Scenario: scenarios.Scenario{Targets: []scenarios.Target{target}}}
	onTop := geom.ScreenBox{X: 300, Y: 300, W: 300, H: 300}
	for i, c := range []struct {
		label runs.Label
		mode  string
		crop  geom.ScreenBox
		want  reports.Cause
	}{
		{onPanel, "window-asked", onTop, reports.WrongWindow},
		{onPanel, "focused", onTop, reports.WrongWindow},
		{onPanel, "zoom", onTop, reports.CropCutOff},
		{inWindow, "window", onTop, reports.WrongWindow},
		{inWindow, "window", geom.ScreenBox{X: 100, Y: 140, W: 600, H: 560}, reports.CropCutOff},
		{inWindow, "focused", geom.ScreenBox{X: 300, Y: 100, W: 1500, H: 900}, reports.WrongWindow},
	} {
		step := runs.Step{Outcome: runs.Miss, Decision: focus.Decision{Result: focus.Result{Answer: focus.Absent, Crop: c.crop}}}
		trial := runs.NewTrial(runs.Key{}, []runs.Step{step}, nil)
		if got := reports.CauseOf(&c.label, &trial, c.mode); got != c.want {
			t.Errorf("case %d: %q, want %q", i, got, c.want)
		}
	}
}

func TestLiveStepsAndAgreement(t *testing.T) {
	r := runOf("11", "11")
	step := func(effect, boxed runs.Outcome) runs.Step {
		return runs.Step{Outcome: effect, Live: &runs.Live{Boxed: boxed}}
	}
	r.Labels[0].Task, r.Labels[1].Task = &runs.Task{Steps: 3}, &runs.Task{Steps: 1}
	r.Trials[0] = runs.NewTrial(r.Trials[0].Key, []runs.Step{step(runs.Hit, runs.Hit), step(runs.Miss, runs.Hit)}, nil)
	r.Trials[1] = runs.NewTrial(r.Trials[1].Key, []runs.Step{step(runs.Hit, runs.Miss)}, nil)
	if v := summarise(r).Variants[0]; fmt.Sprint(*v.Steps, v.Tally, v.Causes) != "{4 3 2 0 1 1} {2 1} map[on target, with no effect:1]" {
		t.Errorf("got %+v, %v, %v", *v.Steps, v.Tally, v.Causes)
	}
}
