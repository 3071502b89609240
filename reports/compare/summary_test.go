package compare_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

var (
	fullHD = geom.Size{W: 1920, H: 1080}
	window = geom.ScreenBox{X: 100, Y: 100, W: 800, H: 600}
)

// runOf makes a run of full and focused from their outcomes: 1 hit, 0 miss,
// u unparsable, e error, _ not made. A space starts a new screen.
func runOf(full, focused string) *runs.Run {
	r := &runs.Run{Header: runs.Header{Repeats: 1}}
	for g, screen := range strings.Fields(full) {
		for range screen {
			r.Labels = append(r.Labels, runs.Label{Screen: runs.Screen{Size: fullHD}, Scenario: scenarios.Scenario{
				ID: fmt.Sprintf("s%04d", len(r.Labels)), Command: "Save", Cluster: fmt.Sprint(g), Category: scenarios.Categories[g%2],
				Targets: []scenarios.Target{{Box: geom.ScreenBox{X: 200, Y: 200, W: 40, H: 20}, Window: window}},
			}})
		}
	}
	r.Dataset = runs.Dataset{Name: "test", Scenarios: len(r.Labels)}
	for _, side := range [][2]string{{"full", full}, {"focused", focused}} {
		r.Variants = append(r.Variants, runs.Setup{Model: "m", Mode: side[0]}.Named(side[0]))
		for i, mark := range strings.ReplaceAll(side[1], " ", "") {
			if outcome := map[rune]runs.Outcome{'1': runs.Hit, '0': runs.Miss, 'u': runs.Unparsable, 'e': runs.Error}[mark]; outcome != "" {
				step := runs.Step{Outcome: outcome, Decision: decision(side[0], time.Duration(i+1)*time.Second)}
				r.Trials = append(r.Trials, runs.NewTrial(runs.Key{Scenario: r.Labels[i].ID, Variant: side[0]}, []runs.Step{step}, nil))
			}
		}
	}
	return r
}

func decision(mode string, perCall time.Duration) focus.Decision {
	whole := focus.Call{Stage: focus.Locate, View: geom.ViewOf(fullHD.Box()), Latency: perCall}
	if mode == "full" {
		return focus.Decision{Calls: []focus.Call{whole}, Latency: perCall}
	}
	whole.Stage = focus.Detect
	crop := focus.Call{Stage: focus.Locate, View: geom.ViewOf(window), Latency: perCall}
	return focus.Decision{Result: focus.Result{Crop: window}, Calls: []focus.Call{whole, crop}, Latency: 2 * perCall}
}

func load(r *runs.Run) *reports.Results {
	results, err := reports.Load(r.Reader())
	if err != nil {
		panic(err)
	}
	return results
}

func summarise(r *runs.Run) compare.Summary { return compare.Summarise(load(r)) }

func text(t *testing.T, s compare.Summary) string {
	t.Helper()
	var out strings.Builder
	if err := render.SummaryDocument(s).WriteText(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEveryTrialStaysInTheDenominator(t *testing.T) {
	s := summarise(runOf("11 10 0", "1u e1 1"))
	v, c := s.Variants[1], s.Comparisons[0]
	if v.Trials != 5 || v.Hits != 3 || v.Errors != 1 || v.Unparsable != 1 || v.Accuracy.Value != 0.6 || render.Tally(v.Categories["dialog"].Tally) != "1/2" {
		t.Errorf("got %+v", v.Figures)
	}
	if c.Won != 2 || c.Lost != 1 || c.Unpaired != 1 || c.Verdict != compare.Invalid {
		t.Errorf("an outage must leave its pair out: %+v", c)
	}
}

func TestAVariantPaysForEveryCall(t *testing.T) {
	s := summarise(runOf("11 11", "11 11"))
	full, focused := s.Variants[0], s.Variants[1]
	if full.PerTrial.Estimates["OpenAI"] != 2448 || focused.PerTrial.Estimates["OpenAI"] != 2448+570 || focused.PerTrial.Pixels != 1920*1080+800*600 {
		t.Errorf("full %+v, focused %+v", full.PerTrial, focused.PerTrial)
	}
	if l := focused.Latency; l["total"].P50 != 4*time.Second || l["total"].P95 != 8*time.Second || l["detect"].P50 != 2*time.Second {
		t.Errorf("latency %+v", l)
	}
	if f := focused.Framing; f.Cropped != 4 || *f.HoldsTarget != 1 || *f.MeanIoU != 1 {
		t.Errorf("framing %+v", f)
	}
}

func TestUnknownIsNeverZero(t *testing.T) {
	data, err := json.Marshal(summarise(runOf("11", "11")).Variants[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, field := range []string{"input_tokens", "interval", "memory", "mean_iou"} {
		if !strings.Contains(string(data), `"`+field+`":null`) {
			t.Errorf("%s is not null in %s", field, data)
		}
	}
}

func TestTheHeadlineTellsNoiseFromChange(t *testing.T) {
	for want, r := range map[string]*runs.Run{
		"28.6 points more accurate than full (95% interval -8.7 to +65.9): it won 9 scenarios, lost 1": runOf(
			"1100 000 11111 10 0001 111 0100 100", "1111 111 11110 10 1111 111 0100 110"),
		"more than noise (p = 0.016)": runOf("1 1 1 1 1 1 1 1", "0 0 0 0 0 0 0 1"),
		"only 2 screens differed":     runOf("0 0 1", "1 1 1"),
		"INCOMPLETE: 1 trial":         runOf("11", "1_"),
	} {
		if got := text(t, summarise(r)); !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}
