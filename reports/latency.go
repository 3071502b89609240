package reports

import (
	"slices"
	"time"

	"github.com/focusbench/focusbench/reports/internal/stats"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// Total is the key in [Figures.Latency] for a whole trial.
const Total = "total"

// The stages that only a live step has.
const (
	captureStage = "capture"
	// actStage is the sending of input. In a whole task it includes the wait for the screen.
	actStage = "act"
	// planStage holds the calls of the stage [focus.Act], whose own name is taken.
	planStage = "plan"
)

// Stages lists the keys of [Figures.Latency]: [Total], and then each stage in the order that they run.
var Stages = [...]string{Total, captureStage, string(focus.Choose), string(focus.Detect), string(focus.Locate), planStage, actStage}

// Latency describes the times that a stage took.
type Latency struct {
	Mean time.Duration `json:"mean_ns"`
	P50  time.Duration `json:"p50_ns"`
	P95  time.Duration `json:"p95_ns"`
}

// stageTimes has a trial's time in each of [Stages], or notRun.
type stageTimes [len(Stages)]time.Duration

const notRun = -1

func timesOf(t *runs.Trial) stageTimes {
	var times stageTimes
	for i := range times {
		times[i] = notRun
	}
	add := func(stage string, took time.Duration) {
		if i := slices.Index(Stages[:], stage); i >= 0 {
			times[i] = max(times[i], 0) + took
		}
	}
	if total := t.Latency(); total > 0 {
		add(Total, total)
	}
	for call := range t.Calls() {
		stage := string(call.Stage)
		if call.Stage == focus.Act {
			stage = planStage
		}
		if call.Latency > 0 && !call.Untimed {
			add(stage, call.Latency)
		}
	}
	for i := range t.Steps {
		if live := t.Steps[i].Live; live != nil {
			add(captureStage, live.Capture)
			add(actStage, live.Act)
		}
	}
	return times
}

func (a Arm) latency() map[string]Latency {
	latency := map[string]Latency{}
	times := make([]time.Duration, 0, len(a.Cases))
	for i, stage := range Stages {
		times = times[:0]
		var sum time.Duration
		for _, row := range a.finished {
			if took := row.times[i]; took != notRun {
				times = append(times, took)
				sum += took
			}
		}
		if len(times) == 0 {
			continue
		}
		slices.Sort(times)
		latency[stage] = Latency{
			Mean: sum / time.Duration(len(times)), P50: stats.Quantile(times, 0.5), P95: stats.Quantile(times, 0.95),
		}
	}
	return latency
}
