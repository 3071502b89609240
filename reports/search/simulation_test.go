package search_test

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/search"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

var simulations = flag.Int("simulations", 20, "the runs to simulate for each shape")

const (
	margin   = 0.05
	baseline = "baseline"
)

var sizes = []int{60, 125, 250, 500, 1000, 2000, 4000}

// A mode has a true loss at each size, in points. Its calls cost so many pictures, and so many tokens of text.
type mode struct {
	calls, pictures, text float64
	losses                [7]float64
}

func full(losses ...float64) mode   { return mode{1, 1, 100, [7]float64(losses)} }
func window(losses ...float64) mode { return mode{2, 0.8, 180, [7]float64(losses)} }
func zoom(losses ...float64) mode   { return mode{2, 2, 200, [7]float64(losses)} }

var shapes = []struct {
	name  string
	modes []mode
}{
	{"sharp knee", []mode{full(60, 45, 30, 0, 0, 0, 0), window(50, 35, 25, 0, 0, 0, 0), zoom(50, 30, 20, 0, 0, 0, 0)}},
	{"gentle slope", []mode{full(32, 16, 8, 4, 1, 0, 0), window(25, 14, 9, 7, 6, 6, 6), zoom(24, 12, 6, 1, 0, 0, 0)}},
	{"knee at the margin", []mode{full(19, 5.1, 0, 0, 0, 0, 0), window(6, 2, 1, 1, 1, 1, 1), zoom(12, 2, 0, 0, 0, 0, 0)}},
	{"crops win", []mode{full(80, 70, 48, 25, 12, 1, 0), window(30, 12, 0, -1, -1, -1, -1), zoom(50, 30, 12, 0, 0, 0, 0)}},
	{"flat", []mode{full(0, 0, 0, 0, 0, 0, 0), window(1, 1, 1, 1, 1, 1, 1), zoom(0, 0, 0, 0, 0, 0, 0)}},
	{"peak in the middle", []mode{full(40, 15, -2, -6, -4, -1, 0), window(30, 12, 8, 8, 8, 8, 8), zoom(30, 8, -4, -6, -4, 0, 0)}},
	{"nothing will do", []mode{full(70, 60, 50, 35, 20, 10, 0), window(60, 50, 30, 20, 12, 10, 10), zoom(60, 50, 30, 20, 12, 8, 0)}},
	{"just past the margin", []mode{
		full(5.1, 5.1, 5.1, 5.1, 5.1, 5.1, 0), window(5.1, 5.1, 5.1, 5.1, 5.1, 5.1, 5.1), zoom(5.1, 5.1, 5.1, 5.1, 5.1, 5.1, 5.1),
	}},
}

// closeCalls are the shapes with settings within two points of the margin, which only a large dataset
// can tell from good ones. No dataset here can do that for the first. docs/tune.md gives their figures.
var closeCalls = []string{"just past the margin", "gentle slope", "knee at the margin"}

const rounding = 1e-9

// A world says how large the dataset is, and how losses fall.
type world struct {
	screens, perScreen int
	// byScreen has a loss strike whole screens, as a bad crop does.
	byScreen bool
}

type truth struct {
	mode, size        int
	calls, cost, loss float64
}

// A simulation is one dataset, and one model with a true accuracy under each setting.
type simulation struct {
	world
	random *rand.Rand
	truths map[string]truth
	// right says which scenarios the model knows. scores holds the answers so far.
	right  []bool
	scores map[string][]float64
	calls  float64
}

const (
	known = 0.9
	// slip is the chance that any one answer is wrong by luck, so equal settings disagree on about 5% of scenarios.
	slip = 0.03
)

func newSimulation(w world, modes []mode, seed uint64) *simulation {
	s := &simulation{world: w, random: rand.New(rand.NewPCG(seed, 14)), scores: map[string][]float64{}}
	s.truths = map[string]truth{baseline: {size: len(sizes) - 1, calls: 1, cost: 1}}
	for i, m := range modes {
		for j, size := range sizes {
			cost := (m.pictures*float64(size) + m.text) / (4000 + 100)
			s.truths[fmt.Sprint(i, "@", size)] = truth{i, j, m.calls, cost, m.losses[j] / 100}
		}
	}
	for range w.screens * w.perScreen {
		s.right = append(s.right, s.random.Float64() < known)
	}
	return s
}

// play returns a setting's scores on a range of screens, and counts the calls for those that are new.
func (s *simulation) play(name string, from, to int) []float64 {
	t := s.truths[name]
	scores := s.scores[name]
	for len(scores) < to*s.perScreen {
		screenLuck := s.random.Float64()
		for range s.perScreen {
			if len(scores) >= from*s.perScreen {
				s.calls += t.calls
			}
			scores = append(scores, s.score(t.loss, s.right[len(scores)], screenLuck))
		}
	}
	s.scores[name] = scores
	return scores[from*s.perScreen : to*s.perScreen]
}

// score has a mean of known*(1-slip), less the loss.
func (s *simulation) score(loss float64, right bool, luck float64) float64 {
	if !s.byScreen {
		luck = s.random.Float64()
	}
	hit := right && luck >= loss/(known*(1-slip)) || !right && luck < -loss/((1-known)*(1-slip))
	if hit && s.random.Float64() >= slip {
		return 1
	}
	return 0
}

func (s *simulation) sample(_ context.Context, name string, screens int) (search.Sample, error) {
	before := s.play(baseline, 0, screens)
	found := search.Sample{Cost: s.truths[name].cost}
	for i, score := range s.play(name, 0, screens) {
		found.Differences = append(found.Differences, search.Difference{Cluster: fmt.Sprint(i / s.perScreen), Value: score - before[i]})
	}
	return found, nil
}

// confirm puts the finalists to the real gate, on the screens that the search left.
func (s *simulation) confirm(t *testing.T, settings []search.Setting) map[string]compare.Comparison {
	names := []string{baseline}
	for _, finalist := range search.Finalists(settings) {
		names = append(names, finalist.Name)
	}
	if len(names) == 1 {
		return nil
	}
	run := &runs.Run{Header: runs.Header{Repeats: 1}}
	for _, name := range names {
		run.Variants = append(run.Variants, runs.Variant{Name: name})
		for i, score := range s.play(name, search.ScreensUsed(settings), s.screens) {
			id := fmt.Sprint(i)
			if name == baseline {
				run.Labels = append(run.Labels, runs.Label{Scenario: scenarios.Scenario{ID: id, Cluster: fmt.Sprint(i / s.perScreen)}})
			}
			outcome := map[float64]runs.Outcome{0: runs.Miss, 1: runs.Hit}[score]
			run.Trials = append(run.Trials, runs.Trial{Key: runs.Key{Scenario: id, Variant: name}, Outcome: outcome})
		}
	}
	results, err := reports.Load(run.Reader())
	if err != nil {
		t.Fatal(err)
	}
	comparisons, err := search.Search{Margin: margin}.Compare(results)
	if err != nil {
		t.Fatal(err)
	}
	return comparisons
}

// tune returns the setting that the run ends on, and whether that was confirmed.
func (s *simulation) tune(t *testing.T) (choice truth, confirmed bool) {
	var settings []search.Setting
	for _, name := range slices.Sorted(maps.Keys(s.truths)) {
		settings = append(settings, search.Setting{Name: name, Cost: s.truths[name].cost})
	}
	limits := search.Search{Margin: margin, Screens: search.ScreensToChoose(s.screens, margin)}
	if err := limits.Run(t.Context(), settings, s.sample); err != nil {
		t.Fatal(err)
	}
	found, confirmed := limits.Decide(settings, s.confirm(t, settings))
	if found == nil {
		return s.truths[baseline], false
	}
	return s.truths[found.Name], confirmed
}

// near reports whether choice is the cheapest good setting or a neighbour: one size from it, next to it in
// cost, or the next good one.
func (s *simulation) near(choice truth) bool {
	all := slices.SortedFunc(maps.Values(s.truths), func(a, b truth) int { return cmp.Compare(a.cost, b.cost) })
	all = slices.DeleteFunc(slices.Compact(all), func(t truth) bool { return t.cost > 0.95 && t != s.truths[baseline] })
	good := slices.DeleteFunc(slices.Clone(all), func(t truth) bool { return t.loss >= margin })
	oneApart := func(a, b int) bool { return a-b == 1 || b-a == 1 }
	return slices.Contains(good[:min(2, len(good))], choice) ||
		choice.mode == good[0].mode && oneApart(choice.size, good[0].size) ||
		oneApart(slices.Index(all, choice), slices.Index(all, good[0]))
}

func (s *simulation) gridCalls() (calls float64) {
	for name, t := range s.truths {
		if name != baseline {
			calls += t.calls * float64(s.screens*s.perScreen)
		}
	}
	return calls
}

func TestSimulatedTuning(t *testing.T) {
	for _, w := range []world{{114, 6, false}, {114, 6, true}, {600, 1, false}, {600, 6, false}} {
		for _, shape := range shapes {
			t.Run(fmt.Sprint(w, shape.name), func(t *testing.T) {
				t.Parallel()
				var mostCalls, meanCalls, near, confirmedGood, confirmedBad float64
				share := 1 / float64(*simulations)
				for seed := range uint64(*simulations) {
					s := newSimulation(w, shape.modes, seed)
					choice, confirmed := s.tune(t)
					meanCalls += share * s.calls / s.gridCalls()
					mostCalls = max(mostCalls, s.calls/s.gridCalls())
					if s.near(choice) {
						near += share
					}
					if confirmed && choice.loss >= margin {
						confirmedBad += share
					} else if confirmed {
						confirmedGood += share
					}
				}
				t.Logf("calls %.0f%% (at most %.0f%%), near %.1f%%, confirmed %.1f%%, wrongly %.1f%%",
					100*meanCalls, 100*mostCalls, 100*near, 100*confirmedGood, 100*confirmedBad)
				canTell := !slices.Contains(closeCalls, shape.name) || w.screens*w.perScreen > 3000 && shape.name != closeCalls[0]
				if mostCalls > 0.5 || confirmedBad > 0.05+rounding || canTell && near < 0.9-rounding {
					t.Error("an aim is missed")
				}
			})
		}
	}
}
