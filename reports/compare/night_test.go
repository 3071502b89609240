package compare_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner/runs"
)

// A history stores nights whose folders are named 1, 2 and so on.
type history struct {
	*testing.T
	dir    string
	build  string
	nights int
	// change, if set, alters each night before it is stored.
	change func(*runs.Run)
}

var (
	good = alike(8, "11111110")
	bad  = "10000000 " + alike(7, "00000000")
)

func (h *history) check(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *history) run(baseline, candidate string) *runs.Run {
	r := runOf(baseline, candidate)
	for i := range r.Trials {
		r.Trials[i].Steps = nil // no costs to bootstrap
	}
	r.Version = runs.Version
	r.Build = h.build
	r.Started = time.Date(2026, 1, h.nights, 3, 0, 0, 0, time.UTC)
	r.Dataset = runs.DatasetOf("test", r.Labels)
	r.Variants[1].Baseline = "full"
	if h.change != nil {
		h.change(r)
	}
	return r
}

// store adds a night that is never judged.
func (h *history) store(baseline, candidate string) *runs.Run {
	h.nights++
	r := h.run(baseline, candidate)
	r.Dir = filepath.Join(h.dir, fmt.Sprint(h.nights))
	w, _, err := runs.Open(r.Dir, r.Header, r.Labels)
	h.check(err)
	for _, t := range r.Trials {
		h.check(w.Append(t))
	}
	h.check(w.Close())
	return r
}

// judge judges a stored night. Fresh calls give both sides the outcomes again.
func (h *history) judge(r *runs.Run, again string, accept bool) compare.Review {
	n, err := compare.DefaultGate.Night(load(r), h.dir, accept)
	h.check(err)
	if len(n.Suspects()) > 0 {
		h.check(n.Confirm(load(h.run(again, again))))
	}
	h.check(n.Close(false))
	return n.Review
}

// night adds a night on which both sides have the same outcomes, and returns all its words.
func (h *history) night(outcomes string, want compare.Verdict) string {
	h.Helper()
	r := h.judge(h.store(outcomes, outcomes), outcomes, false)
	var words strings.Builder
	h.check(render.ReviewDocument(r, true).WriteText(&words))
	if r.Verdict != want {
		h.Fatalf("night %d: want %s in:\n%s", h.nights, want, &words)
	}
	return words.String()
}

func (h *history) says(words, want string) {
	h.Helper()
	if !strings.Contains(words, want) {
		h.Errorf("want %q in:\n%s", want, words)
	}
}

func (h *history) blamesNoProvider(words string) {
	h.Helper()
	if strings.Contains(strings.ToLower(words), "provider") {
		h.Error(words)
	}
}

func TestLevels(t *testing.T) {
	const fine = compare.Inconclusive // eight screens cannot pass
	for name, story := range map[string]func(*history){
		"a collapse fails until it is accepted": func(h *history) {
			h.night(good, fine)
			h.says(h.night(bad, compare.Regressed), "look to the model or its provider; fresh calls confirmed it")
			h.night(bad, compare.Regressed)
			h.judge(h.store(bad, bad), bad, true)
			h.says(h.night(bad, fine), "as accurate as 4:full")
			h.night(good, fine)
			h.judge(h.store(good, good), good, true)
			h.says(h.night(bad, compare.Regressed), "against 7:full")
		},
		"a collapse that does not recur": func(h *history) {
			h.night(good, fine)
			r := h.judge(h.store(bad, bad), good, false)
			h.says(string(r.Verdict), string(fine))
			h.says(r.Drift[0].Reasons[0], "did not confirm it")
			h.says(h.night(bad, compare.Regressed), "against 1:full")
		},
		"a collapse after nights on which only the candidate failed": func(h *history) {
			failed := h.store(good, bad)
			n, err := compare.DefaultGate.Night(load(failed), h.dir, false)
			h.check(err)
			h.check(n.Close(false))
			h.says(h.night(bad, compare.Regressed), "against 1:full")
			h.says(h.night(bad, compare.Regressed), "against 1:full")
		},
		"a baseline that hits nothing cannot be accepted": func(h *history) {
			h.night(good, fine)
			r := h.judge(h.store(alike(8, "00000000"), good), good, true)
			h.says(string(r.Verdict)+": "+r.Reasons[0], "invalid: full hit no target")
			h.says(h.night(bad, compare.Regressed), "against 1:full")
		},
		"slow decay": func(h *history) {
			h.night(alike(8, scoring(40, 40)), fine)
			h.night(alike(8, scoring(39, 40)), fine)
			h.night(alike(8, scoring(38, 40)), compare.Regressed)
		},
		"replies that turn unparsable": func(h *history) {
			garbage := alike(8, "uuuuuuuu")
			h.night(good, fine)
			h.night(garbage, compare.Regressed)
			h.says(strings.Join(h.judge(h.store(garbage, garbage), garbage, true).Notes, " "), "not accepted")
			h.night(bad, compare.Regressed)
		},
		"failed, invalid and abandoned nights are no level": func(h *history) {
			h.store(bad, bad)
			h.night(alike(8, "1eeeeeee"), compare.Invalid)
			h.judge(h.store(alike(8, "11000000"), bad), alike(8, "eeeeeeee"), false)
			h.judge(h.store(bad, "_"), bad, false)
			h.says(h.night(good, fine), "No earlier night")
			h.says(h.night(bad, compare.Regressed), "against 5:full")
		},
		"nights with no record of builds or verdicts": func(h *history) {
			h.build = ""
			h.store(bad, "_")
			h.store(good, bad)
			h.store(good, good)
			h.store(bad, bad)
			h.build = "v2"
			h.blamesNoProvider(h.night(good, fine))
			words := h.night(bad, compare.Regressed)
			h.says(words, "against 3:full")
			h.says(words, "went from unrecorded to v2")
			h.blamesNoProvider(words)
		},
		"an upgrade that changes the built-in prompt": func(h *history) {
			h.night(good, fine)
			h.build = "v2"
			h.change = func(r *runs.Run) { r.Variants[0].PromptDigest = "reworded" }
			h.blamesNoProvider(h.night(bad, compare.Regressed))
		},
		"an edited agent": func(h *history) {
			h.change = func(r *runs.Run) { r.Variants[0].Files = map[string]string{"agent.py": fmt.Sprint(h.nights)} }
			h.night(good, fine)
			h.blamesNoProvider(h.night(bad, compare.Regressed))
		},
		"another baseline starts its own level": func(h *history) {
			h.night(good, fine)
			h.change = func(r *runs.Run) { r.Variants[0].Model = "cheaper" }
			h.says(h.night(bad, fine), "No earlier night")
		},
		"a new screen does not clear a collapse": func(h *history) {
			h.night(good, fine)
			h.night(bad+"00", compare.Regressed)
			h.night(good+"11", fine)
			h.says(h.night(bad+"00", compare.Regressed), "against 3:full")
		},
		"errors on the two nights do not add up": func(h *history) {
			rest := alike(6, "11111110")
			h.judge(h.store("e1111110 11111110 "+rest, good), good, false)
			h.says(string(h.judge(h.store("11111110 e1111110 "+rest, good), good, false).Verdict), string(fine))
		},
	} {
		t.Run(name, func(t *testing.T) { story(&history{T: t, dir: t.TempDir(), build: "v1"}) })
	}
}
