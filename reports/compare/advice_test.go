package compare_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/runs"
)

// cheap makes the run's second variant skip its detection.
func cheap(r *runs.Run) *runs.Run {
	for _, t := range r.Trials {
		if calls := &t.Steps[0].Calls; len(*calls) == 2 {
			*calls = (*calls)[1:]
		}
	}
	return r
}

func TestAdvice(t *testing.T) {
	all := screens("11", 0)
	for want, r := range map[string]*runs.Run{
		"Use focused: with m, it is the most accurate mode. It is 10.0 points more accurate than full (95%": runOf(screens("10", 20), all),
		"Use focused: with m, it is the cheapest":                                                           cheap(runOf(all, all)),
		"Use full: with m, no other mode":                                                                   runOf(all, all),
		"The closest, focused, is 10.0 points less accurate":                                                cheap(runOf(all, screens("10", 20))),
		"cannot tell which mode to use with m: focused saves":                                               cheap(runOf("11 11", "11 11")),
		"cannot tell which mode to use with m: none of them hit":                                            cheap(runOf(screens("00", 100), screens("00", 100))),
		"cannot tell which mode to use with m: 2 screens":                                                   runOf("10 11", "11 11"),
	} {
		if got := text(t, summarise(r)); !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%.500s", want, got)
		}
	}
}

func TestAModeThatUsesLabelsIsMarkedAndNeverAdvised(t *testing.T) {
	r := cheap(runOf(screens("10", 20), screens("11", 0)))
	r.Variants[1].UsesLabels = true
	if s := summarise(r); len(s.Advice) > 0 || !strings.Contains(text(t, s), "focused (uses labels) is 10.0 points more accurate") {
		t.Errorf("got %+v", s.Advice)
	}
}

func TestNoiseIsNeitherAdvisedNorOnTheFrontier(t *testing.T) {
	r := runOf(screens("11", 0), screens("11", 0))
	for i := range r.Trials {
		// The same request, answered a little sooner every time.
		took := map[string]time.Duration{"full": time.Second, "focused": 990 * time.Millisecond}[r.Trials[i].Variant]
		r.Trials[i].Steps[0].Decision = decision("full", took)
	}
	s := summarise(r)
	if a := s.Advice[0]; a.Use != "full" || !slices.Equal(a.Frontier, []string{"full"}) || len(s.Contenders()) != 1 {
		t.Errorf("got %+v", a)
	}
}

// crossed returns a run of two modes under each agent, which is MODEL/PROMPT, with the given outcomes in both.
func crossed(agents [][2]string) *runs.Run {
	all := runOf(agents[0][1], agents[0][1])
	all.Variants = nil
	all.Trials = nil
	for _, agent := range agents {
		r := runOf(agent[1], agent[1])
		for _, v := range r.Variants {
			v.Model, v.Prompt, _ = strings.Cut(agent[0], "/")
			all.Variants = append(all.Variants, v.Named(agent[0]+"/"+v.Mode))
		}
		for _, trial := range r.Trials {
			trial.Variant = agent[0] + "/" + trial.Variant
			all.Trials = append(all.Trials, trial)
		}
	}
	return all
}

func TestModelsAndPromptsAreComparedLikeWithLike(t *testing.T) {
	s := summarise(crossed([][2]string{
		{"a/p", screens("10", 40)}, {"a/q", screens("10", 30)}, {"b/p", screens("10", 20)}, {"b/q", screens("11", 0)},
	}))
	var across []string
	for _, c := range s.Comparisons {
		if strings.HasSuffix(c.Candidate, "full") {
			across = append(across, c.Baseline+" "+c.Candidate)
		}
	}
	if want := []string{"a/p/full a/q/full", "a/p/full b/p/full", "b/p/full b/q/full"}; !slices.Equal(across, want) {
		t.Errorf("got %q", across)
	}
	for _, want := range []string{
		"The best is b/q/full, at 100.0% with b and the prompt q.",
		"It is 15.0 points more accurate than a/q/full",
		"It is 10.0 points more accurate than b/p/full",
	} {
		if got := text(t, s); !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%.2000s", want, got)
		}
	}
}

func TestALeadWithinNoiseIsNotCalledTheBest(t *testing.T) {
	s := summarise(crossed([][2]string{{"a/p", screens("10", 40)}, {"b/p", screens("10", 2)}, {"c/p", screens("10", 1)}}))
	const want = "There is no clear best: c/p/full, at 99.5% with c, is not shown to beat b/p/full."
	if got := text(t, s); !strings.Contains(got, want) || strings.Contains(got, "The best is") {
		t.Errorf("want %q in:\n%.2000s", want, got)
	}
}

func TestAModeThatAlwaysFellBackIsCalledUntested(t *testing.T) {
	r := runOf("11 11", "11 11")
	for i := range r.Trials {
		step := &r.Trials[i].Steps[0]
		step.Decision = decision("full", time.Second)
		if r.Trials[i].Variant == "focused" {
			step.Fallback = "no-window-list"
		}
	}
	const want = "cannot tell which mode to use with m: focused fell back to the whole screen in every trial"
	if got := text(t, summarise(r)); !strings.Contains(got, want) {
		t.Errorf("want %q in:\n%.500s", want, got)
	}
}
