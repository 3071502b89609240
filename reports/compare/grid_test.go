package compare_test

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A sized is a variant named [MODEL/]MODE[@BUDGET][+firstN], the tokens of its one call, and how many screens it misses.
type sized struct {
	name           string
	tokens, misses int
}

func (s sized) variant() runs.Variant {
	setup := runs.Setup{Model: "m", ModeSettings: map[string]string{}}
	name := s.name
	if model, rest, ok := strings.Cut(name, "/"); ok {
		setup.Model = model
		name = rest
	}
	name, first, ok := strings.Cut(name, "+first")
	if ok {
		setup.ModeSettings[runs.FirstLookTokens] = first
	}
	mode, budget, ok := strings.Cut(name, "@")
	if ok {
		setup.ModeSettings[runs.ImageTokens] = budget
	}
	setup.Mode = mode
	setup.UsesLabels = mode == "oracle"
	return setup.Named(s.name)
}

// gridOf makes a run of 100 screens, each with an icon and a text. A variant misses the icons of its first screens.
// As on Gemini, every budget sends the same pixels.
func gridOf(variants ...sized) *runs.Run {
	r := runOf(screens("11", 0), screens("11", 0))
	r.Variants = nil
	r.Trials = nil
	for _, s := range variants {
		r.Variants = append(r.Variants, s.variant())
		for i := range r.Labels {
			r.Labels[i].Tags = []string{[]string{scenarios.TagIcon, scenarios.TagText}[i%2]}
			call := focus.Call{Stage: focus.Locate, View: geom.ViewOf(fullHD.Box()), Tokens: s.variant().Budget()}
			call.EstimatedTokens = s.tokens
			call.Request = s.variant().Mode + strconv.Itoa(s.tokens)
			step := runs.Step{Outcome: runs.Hit, Decision: focus.Decision{Calls: []focus.Call{call}}}
			if i%2 == 0 && i/2 < s.misses {
				step.Outcome = runs.Miss
			}
			r.Trials = append(r.Trials, runs.NewTrial(runs.Key{Scenario: r.Labels[i].ID, Variant: s.name}, []runs.Step{step}, nil))
		}
	}
	return r
}

func knee() *runs.Run {
	return gridOf(
		sized{"full@250", 250, 60}, sized{"full@1000", 1000, 20}, sized{"full@4000", 4000, 0}, sized{"full", 4000, 0},
		sized{"window@250", 125, 20}, sized{"window@1000", 500, 0}, sized{"window", 2000, 0})
}

func contains(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%.3000s", want, got)
		}
	}
}

func TestEveryBudgetGoesAgainstTheLargestFullScreen(t *testing.T) {
	for want, r := range map[string]*runs.Run{
		"full":      knee(),
		"full@1000": gridOf(sized{"window", 500, 0}, sized{"full@250", 250, 0}, sized{"full@1000", 1000, 0}),
	} {
		matchups := compare.Declared(load(r))
		if len(matchups) != len(r.Variants)-1 || slices.ContainsFunc(matchups, func(m compare.Matchup) bool { return m.Baseline.Name != want }) {
			t.Errorf("not all go against %s", want)
		}
	}
}

func TestAGridSaysWhatEachModeNeedsAndSaves(t *testing.T) {
	s := summarise(knee())
	// 95% lies halfway from 90% to 100%: at 2,000 tokens for full, and at 250 for window.
	contains(t, text(t, s),
		"within 5 points of the best with m (100.0%, allowing for luck), plain shrinking needs about 2000 estimated total tokens per trial",
		"(95% interval 1000 to 4000)", "(95% interval 2.00 to 32.00).", "closer budgets would narrow them",
		"The mode window needs about 250 tokens", "shrinking needs 8.00 times as many",
		"Use window@1000: with m, it is the cheapest", "at 0.12 times the estimated tokens",
		"full@4000 made the same requests as full throughout.",
		"Targets tagged icon go first: full@1000 misses 20.0% of those that full hits, and 0.0% of other targets.",
		"out of range")
	// At 500 tokens full is halfway from 70% to 90%.
	if points := s.Grids[0].Curves[1].Points; points[0].OverShrinking != nil || math.Abs(points[1].OverShrinking.Value-0.2) > 1e-9 {
		t.Errorf("got %+v", points)
	}
	wider := compare.Gate{Margin: 0.2}.Summarise(load(knee()))
	contains(t, text(t, wider), "within 20 points", "plain shrinking needs about 500 ", "window needs at most 125 tokens", "more than 4.00 times")
}

func TestASavingWithinTheGapsIsNotShown(t *testing.T) {
	r := gridOf(sized{"full@200", 200, 100}, sized{"full", 400, 0}, sized{"window@100", 100, 100}, sized{"window", 250, 0})
	contains(t, text(t, summarise(r)), "(95% interval 0.80 to 4.00), so no saving is shown", "closer budgets would narrow them")
}

func TestAGridsReportSaysWhatWasPaidInAll(t *testing.T) {
	r := knee()
	r.Trials[0].Steps[0].Calls[0].Reused = true
	r.Trials[0].Steps[0].Calls[0].Shared = true
	s := summarise(r)
	s.Paid = new(0.041)
	contains(t, text(t, s), "In all: $0.0410 paid and 1 call shared between budgets")
}

func TestAdviceUnderBudgets(t *testing.T) {
	for want, r := range map[string]*runs.Run{
		"Use full@250: with m, it is the cheapest": gridOf(sized{"full@250", 250, 0}, sized{"full", 1000, 0}, sized{"window", 500, 0}),
		"Use window@250: with m, it is the cheapest mode shown to beat full and to be within 5 points of the most accurate, window.": gridOf(
			sized{"full", 1000, 40}, sized{"window@60", 60, 25}, sized{"window@250", 250, 1}, sized{"window", 500, 0}),
		"with m: here full@250 is 3.0 points less accurate": gridOf(
			sized{"full@250", 250, 6}, sized{"full@500", 500, 5}, sized{"full@60", 60, 90}, sized{"full", 1000, 0}),
	} {
		contains(t, text(t, summarise(r)), want)
	}
}

func TestControlsTakeNoPowerFromRivals(t *testing.T) {
	variants := []sized{{"full", 1000, 7}, {"window@500", 500, 0}}
	for budget := 1; budget <= 28; budget++ {
		variants = append(variants, sized{fmt.Sprint("oracle@", budget), budget, 7})
	}
	if a := summarise(gridOf(variants...)).Advice[0]; a.Use != "window@500" || a.Ground != compare.MostAccurate {
		t.Errorf("got %+v", a)
	}
}

func TestModelsAreRankedAtTheirOwnBestBudgets(t *testing.T) {
	s := summarise(gridOf(sized{"a/full@250", 250, 0}, sized{"a/full", 1000, 2}, sized{"b/full@250", 250, 50}, sized{"b/full", 1000, 1}))
	if s.Best.Variant != "a/full@250" || !slices.Equal(s.Best.Tied, []string{"b/full"}) || len(s.Grids) != 2 {
		t.Errorf("got %+v", s.Best)
	}
}

func TestABudgetBelowTheFirstLookIsOnItsCurve(t *testing.T) {
	g := summarise(gridOf(sized{"zoom@60", 120, 9}, sized{"zoom@250+first60", 310, 0}, sized{"zoom+first60", 900, 0})).Grids[0]
	if len(g.Curves) != 1 || g.Curves[0].Name != "zoom+first60" || len(g.Curves[0].Points) != 3 || g.Shrinks {
		t.Errorf("got %+v", g)
	}
}

func TestReportedAndEstimatedTokensAreNotMixed(t *testing.T) {
	r := knee()
	report := func(variants ...string) reports.Measure {
		for _, trial := range r.Trials {
			if slices.ContainsFunc(variants, func(v string) bool { return strings.HasPrefix(trial.Variant, v) }) {
				trial.Steps[0].Calls[0].Usage = &focus.Usage{Input: 70, Output: 7}
			}
		}
		return summarise(r).Grids[0].Measure
	}
	if some, all := report("full"), report("window"); some != reports.Estimated || all != reports.Tokens {
		t.Errorf("got %s with some reported, and %s with all", some, all)
	}
	if tokens := summarise(r).Grids[0].Curves[0].Points[0].Tokens; tokens != 77 {
		t.Errorf("got %v tokens", tokens)
	}
}

func TestAGridWithErrorsGapsOrOneScreenIsStillWritten(t *testing.T) {
	failed := knee()
	for i := range 250 {
		failed.Trials[i].Outcome = runs.Error
	}
	begun := knee()
	begun.Trials = slices.DeleteFunc(begun.Trials, func(t runs.Trial) bool { return t.Scenario > "s0001" })
	for _, r := range []*runs.Run{failed, begun} {
		s := summarise(r)
		for _, format := range []render.Format{render.JSON, render.CSV, render.Markdown} {
			if err := render.WriteSummary(io.Discard, format, s, "tag"); err != nil {
				t.Error(err)
			}
		}
		if got := text(t, s); strings.Contains(got, "To stay within") || !strings.Contains(got, "trials are missing, or too many failed") {
			t.Errorf("got:\n%.1000s", got)
		}
	}
}

func TestABudgetLowersGeminisEstimateAndIsNoDownscaling(t *testing.T) {
	r := gridOf(sized{"full@300", 300, 100})
	r.Variants[0].Settings = map[string]string{"coords": "pixels"}
	for i := range r.Trials {
		r.Trials[i].Outcome = runs.Miss
		r.Trials[i].Steps[0].Calls[0].Usage = &focus.Usage{Input: 300}
	}
	if v := summarise(r).Variants[0]; v.PerTrial.Estimates["Gemini"] != 264 || v.SeemsDownscaled() {
		t.Errorf("got %+v", v.PerTrial)
	}
}

func TestSharedCallsAreCountedApartFromReusedOnes(t *testing.T) {
	r := knee()
	for i := range 5 {
		r.Trials[i].Steps[0].Calls[0].Reused = true
		r.Trials[i].Steps[0].Calls[0].Shared = i < 3
	}
	var brief strings.Builder
	if err := render.BriefDocument(summarise(r)).Wrapped(90).WriteText(&brief); err != nil {
		t.Fatal(err)
	}
	contains(t, brief.String(), "In all: 2 calls reused and 3 calls shared between budgets and not paid again.")
	lines := strings.Split(brief.String(), "\n")
	if len(lines) > 24 || slices.ContainsFunc(lines, func(line string) bool { return len([]rune(line)) > 90 }) {
		t.Errorf("not one screenful:\n%s", &brief)
	}
}

func TestAFallbackHoldsTheTarget(t *testing.T) {
	r := runOf("11 11", "11 11")
	elsewhere := geom.ScreenBox{X: 1000, W: 500, H: 500}
	r.Trials[4].Steps[0].Crop = elsewhere
	r.Trials[4].Steps[0].Calls[1].View = geom.ViewOf(elsewhere)
	r.Trials[5].Steps[0].Decision = decision("full", 1)
	r.Trials[6].Steps[0].Decision = decision("full", 1)
	if f := summarise(r).Variants[1].Framing; *f.HoldsTarget != 0.5 || *f.PictureHoldsTarget != 0.75 {
		t.Errorf("got %+v", f)
	}
}

func TestADoubtBesideAClearIntervalSaysWhichDecides(t *testing.T) {
	r := cheap(runOf("11111 11111 11111 11111 11111", "00000 00011 00111 01111 00001"))
	contains(t, text(t, summarise(r)), "so the sign-flip test decides, and it cannot confirm the difference on 5 screens")
	c := review(t, compare.DefaultGate, r).Comparisons[0]
	if c.Verdict != compare.Inconclusive || !strings.Contains(c.Reasons[0], "fell by 60.0 points, from 100.0% to 40.0%, but the gate's test decides") {
		t.Errorf("got %s", c.Finding())
	}
}

func TestTheFrontierClaimsNoUnknownLatency(t *testing.T) {
	contains(t, text(t, summarise(gridOf(sized{"full", 1000, 0}, sized{"window", 500, 20}))), "On the frontier of accuracy and cost: full and window.")
}
