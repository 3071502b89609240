package compare

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner/runs"
)

var simulations = flag.Int("simulations", 200, "comparisons to simulate for each cell of TestFalseAlarmsOnEqualVariants")

// A luck draws a screen's chance of a hit under each of two equal variants.
type luck func(*rand.Rand) (baseline, candidate float64)

func eachAlone(draw func(*rand.Rand) float64) luck {
	return func(r *rand.Rand) (float64, float64) { return draw(r), draw(r) }
}

// wiped scores nothing on a screen with the given chance, as a bad crop would.
func wiped(chance, otherwise float64) luck {
	return eachAlone(func(r *rand.Rand) float64 {
		if r.Float64() < chance {
			return 0
		}
		return otherwise
	})
}

var lucks = []struct {
	name string
	draw luck
}{
	{"none", wiped(0, 0.7)},
	{"shared", eachAlone(func(r *rand.Rand) float64 { return 1 / (1 + math.Exp(-1-2*r.NormFloat64())) })},
	{"opposed", func(r *rand.Rand) (float64, float64) {
		lean := 0.1 - 0.2*float64(r.IntN(2))
		return 0.7 + lean, 0.7 - lean
	}},
	{"rare bad crops", wiped(0.03, 0.95)},
	{"all or nothing", wiped(0.5, 1)},
}

// A layout gives a scenario its category.
type layout func(screen, scenario int) int

var layouts = []layout{
	func(screen, _ int) int { return screen % 5 },
	func(_, scenario int) int { return scenario % 5 },
	func(screen, _ int) int { return min(screen, 1) },   // one category sits on one screen
	func(screen, _ int) int { return min(screen/2, 4) }, // four sit on two each
}

var (
	hit  = []reports.Row{{Line: runs.Line{Outcome: runs.Hit}}}
	miss = []reports.Row{{Line: runs.Line{Outcome: runs.Miss}}}
)

func equalVariants(r *rand.Rand, screens, perScreen int, draw luck, category layout) *analysis {
	trial := func(s *reports.Scenario, chance float64) reports.Case {
		if r.Float64() < chance {
			return reports.Case{Scenario: s, Rows: hit}
		}
		return reports.Case{Scenario: s, Rows: miss}
	}
	e := weigh(func(yield func(before, after reports.Case) bool) {
		for screen := range screens {
			baseline, candidate := draw(r)
			for i := range perScreen {
				s := &reports.Scenario{Cluster: strconv.Itoa(screen), Category: reports.Categories[category(screen, i)]}
				yield(trial(s, baseline), trial(s, candidate))
			}
		}
	}, screens*perScreen)
	return &analysis{answered: e, withErrors: e}
}

// An alarm is any verdict that fails, so an invalid one counts. Run with
// -v -simulations 10000 for the table in docs/statistics.md.
func TestFalseAlarmsOnEqualVariants(t *testing.T) {
	t.Parallel()
	var alarms, all int
	for _, screens := range []int{5, 6, 7, 10, 30, 100} {
		row := fmt.Sprintf("| %d |", screens)
		for i, l := range lucks {
			random := rand.New(rand.NewPCG(uint64(screens), uint64(i)))
			var cell int
			for n := range *simulations {
				perScreen := []int{6, 16}[n/len(layouts)%2]
				family := []*analysis{equalVariants(random, screens, perScreen, l.draw, layouts[n%len(layouts)])}
				if DefaultGate.judge(family)[0].Verdict.Fails(false) {
					cell++
				}
			}
			// One cell may pass 1% by the simulation's own error.
			if expected := 0.01 * float64(*simulations); float64(cell) > expected+2*math.Sqrt(expected) {
				t.Errorf("%d screens, luck %s: %d alarms in %d", screens, l.name, cell, *simulations)
			}
			row += fmt.Sprintf(" %.2f%% |", 100*float64(cell)/float64(*simulations))
			alarms += cell
			all += *simulations
		}
		t.Log(row)
	}
	if 100*alarms > all {
		t.Errorf("%d alarms in %d", alarms, all)
	}
}
