package compare_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

// alike returns n screens with the same outcomes.
func alike(n int, outcomes string) string { return strings.Repeat(outcomes+" ", n) }

// scoring returns one screen's outcomes.
func scoring(hits, of int) string { return strings.Repeat("1", hits) + strings.Repeat("0", of-hits) }

// oneCategory puts the first n scenarios in a category of their own.
func oneCategory(n int, r *runs.Run) *runs.Run {
	for i := range n {
		r.Labels[i].Category = scenarios.Categories[3]
	}
	return r
}

// repeated makes second the second repeat of first.
func repeated(first, second *runs.Run) *runs.Run {
	first.Repeats = 2
	for _, t := range second.Trials {
		t.Repeat = 1
		first.Trials = append(first.Trials, t)
	}
	return first
}

func opening(t *testing.T, r compare.Review) string {
	t.Helper()
	var out strings.Builder
	if err := render.ReviewDocument(r, true).WriteText(&out); err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Split(out.String(), "\n")[:3], "\n")
}

func TestCollapsesFailAndSayWhyFirst(t *testing.T) {
	even := func(screens, from, to, of int) *runs.Run {
		return runOf(alike(screens, scoring(from, of)), alike(screens, scoring(to, of)))
	}
	category := func(screens int, outcome, rest string) *runs.Run {
		size := 16 / screens
		return oneCategory(16, runOf(alike(screens, scoring(size, size))+rest, alike(screens, strings.Repeat(outcome, size))+rest))
	}
	perfect := screens("11", 0)
	rest := alike(73, "11111110")
	for name, c := range map[string]struct {
		run     *runs.Run
		verdict compare.Verdict
		reason  string
	}{
		"all to none on six screens":   {even(6, 20, 0, 20), compare.Regressed, "from 100.0% to 0.0%"},
		"all to none on five":          {even(5, 24, 0, 24), compare.Regressed, "from 100.0% to 0.0%"},
		"all to none on three":         {even(3, 40, 0, 40), compare.Invalid, "3 screens cannot show"},
		"all to none on one":           {even(1, 20, 0, 20), compare.Invalid, "1 screen cannot show"},
		"all to half on five":          {even(5, 20, 10, 20), compare.Regressed, "to 50.0%"},
		"a few to none on five":        {even(5, 6, 0, 20), compare.Regressed, "from 30.0% to 0.0%"},
		"a little on each of seven":    {even(7, 20, 18, 20), compare.Regressed, "to 90.0%"},
		"a little on each of six":      {even(6, 20, 18, 20), compare.Inconclusive, "screens like these would decide"},
		"five screens of six":          {runOf(alike(6, "11111111"), alike(5, "00000000")+"11111111"), compare.Regressed, "to 16.7%"},
		"a category on sixteen":        {category(16, "0", rest), compare.Regressed, "the category ambiguous fell by 100.0 points"},
		"a category on four":           {category(4, "0", rest), compare.Regressed, "on 4 screens"},
		"a category on two":            {category(2, "0", rest), compare.Regressed, "on 2 screens"},
		"a category on one":            {category(1, "0", rest), compare.Invalid, "on 1 screen: unlike the other screens"},
		"a category lost to errors":    {category(4, "e", rest+rest), compare.Invalid, "counting 16 errors as misses, the category"},
		"unparsable on both sides":     {runOf(screens("uu", 100), screens("uu", 100)), compare.Invalid, "400 of 400 replies were unparsable"},
		"unparsable on one":            {runOf(perfect, screens("uu", 100)), compare.Regressed, "200 of the candidate's 200 replies"},
		"unparsable on one, and small": {runOf("11 11", "uu uu"), compare.Invalid, "4 of the candidate's 4 replies"},
		"no hit on either side":        {runOf(screens("00", 100), screens("00", 100)), compare.Invalid, "neither side hit"},
		"a regression beside an error": {runOf(perfect, "1e "+alike(20, "00")+alike(79, "11")), compare.Regressed, "errors aside, accuracy fell"},
		"a category on one of 24":      {category(1, "0", alike(23, "11111110")), compare.Invalid, "on 1 screen"},
		"a category on one of 10":      {category(1, "0", alike(9, "11111110")), compare.Inconclusive, "which could be luck"},
		"errors behind repeats": {
			repeated(runOf(perfect, perfect), runOf(perfect, screens("ee", 100))), compare.Invalid, "200 of the 400 trials of focused ended in errors",
		},
		"the baseline's errors behind repeats": {
			repeated(runOf(perfect, perfect), runOf(screens("ee", 10), perfect)), compare.Invalid, "trials of full ended in errors",
		},
		"errors tip it over the margin": {
			runOf(alike(100, "111"), alike(11, "110")+alike(6, "11e")+alike(83, "111")), compare.Invalid, "6 errors as misses, accuracy fell by 5.7",
		},
		"errors tip it over, on few screens": {
			runOf(alike(100, "111"), alike(3, "000")+"00e "+alike(1, "eee")+"ee1 "+alike(94, "111")), compare.Invalid, "past the margin",
		},
	} {
		r := review(t, compare.DefaultGate, c.run)
		if got := opening(t, r); r.Verdict != c.verdict || !strings.Contains(got, c.reason) {
			t.Errorf("%s: want %s and %q in:\n%s", name, c.verdict, c.reason, got)
		}
		var junit strings.Builder
		if err := render.WriteReview(&junit, render.JUnit, r, render.Gating{On: true}); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(junit.String(), `failures="0" errors="0"`) == c.verdict.Fails(false) {
			t.Errorf("%s: %.200s", name, &junit)
		}
	}
}

func TestACategoryThatSwingsLikeOtherScreensIsNoAlarmAndNoPass(t *testing.T) {
	all, none := scoring(16, 16), scoring(0, 16)
	rest := alike(100, "1111")
	r := review(t, compare.DefaultGate, oneCategory(16, runOf(alike(11, all)+alike(11, none)+rest, alike(11, none)+alike(11, all)+rest)))
	if got := opening(t, r); r.Verdict != compare.Inconclusive || !strings.Contains(got, "on 1 screen, which could be luck") {
		t.Error(got)
	}
}

func TestWinsAndLossesThatCancelAreNotCalledAlike(t *testing.T) {
	got := text(t, summarise(runOf(alike(9, "10"), alike(9, "01"))))
	if !strings.Contains(got, "cancel out on each of 9 screens") || strings.Contains(got, "scored alike") {
		t.Error(got)
	}
}

func TestWordsAgreeWithTheTableWhenRepeatsHideErrors(t *testing.T) {
	perfect := screens("11", 0)
	got := text(t, summarise(cheap(repeated(runOf(perfect, perfect), runOf(perfect, screens("ee", 100))))))
	for _, want := range []string{"focused is 50.0 points less accurate than full, with errors", "cannot tell which mode to use"} {
		if !strings.Contains(got, want) || strings.Contains(got, "as accurate as") || strings.Contains(got, "scored alike") {
			t.Errorf("want %q in:\n%.900s", want, got)
		}
	}
}

func TestAModeThatLosesACategoryIsNotAdvised(t *testing.T) {
	rest := alike(150, "1111")
	s := summarise(cheap(oneCategory(16, runOf(alike(4, "1111")+rest, alike(4, "0000")+rest))))
	if got := text(t, s); s.Advice[0].Use != "full" || !strings.Contains(got, "the category ambiguous fell") {
		t.Errorf("%.900s", got)
	}
}

func TestAsManyScreensAsItAsksForDecide(t *testing.T) {
	for _, c := range [][2]string{
		{"11 11", "11 11"},
		{alike(3, "1111"), alike(3, "1110")},
		{alike(20, "11"), "00 00 " + alike(18, "11")},
		{"10 " + alike(19, "11"), "11 10 " + alike(18, "11")},
		{alike(25, "11"), "10 " + alike(24, "11")},
	} {
		small := review(t, compare.DefaultGate, runOf(c[0], c[1])).Comparisons[0]
		copies := 1 + (small.ScreensToDecide-1)/small.Difference.Clusters
		large := review(t, compare.DefaultGate, runOf(alike(copies, c[0]), alike(copies, c[1])))
		if small.Verdict != compare.Inconclusive || large.Verdict == compare.Inconclusive {
			t.Errorf("%v: %v, and then %v", c, small.Reasons, large.Reasons)
		}
	}
}

func TestARunOfSeveralBuildsSaysSo(t *testing.T) {
	r := runOf("11", "11")
	r.Dir = "mine"
	r.Trials[0].Build = "v2"
	s := summarise(r)
	if got := text(t, s); !slices.Equal(s.Builds, []string{"unrecorded", "v2"}) || !strings.Contains(got, "--reuse mine") {
		t.Errorf("%v\n%.400s", s.Builds, got)
	}
	old := runOf("11", "11")
	if h := compare.HistoryOf([]compare.Summary{summarise(old), s}); !slices.Equal(h.Runs[1].Changes, []string{"build"}) {
		t.Errorf("the history lists %v", h.Runs[1].Changes)
	}
	compared, err := compare.DefaultGate.Review([]compare.Matchup{{Baseline: load(old).Arms[0], Candidate: load(r).Arms[0]}}, false)
	if err != nil || !slices.Contains(compared.Comparisons[0].Changes, "build: unrecorded → unrecorded, v2") {
		t.Errorf("the comparison is %+v, %v", compared.Comparisons, err)
	}
}
