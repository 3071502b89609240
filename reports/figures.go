package reports

import (
	"slices"
	"time"

	"github.com/focusbench/focusbench/reports/internal/stats"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Figures describe one variant on a set of scenarios. Accuracy counts every
// trial. Figures per trial leave out errors, which stop part of the way.
type Figures struct {
	Slice
	Unparsable int `json:"unparsable"`
	Errors     int `json:"errors"`
	// Clicks covers the scenarios with a target, and Absences those with nothing to click.
	Clicks   Tally `json:"clicks"`
	Absences Tally `json:"absences"`

	// Steps is set for a live run, where a trial is a task.
	Steps   *LiveSteps `json:"steps,omitempty"`
	Framing Framing    `json:"framing"`
	Spending
	// Latency holds [Total] and each stage that ran, per trial.
	Latency map[string]Latency `json:"latency"`
	Memory  *Memory            `json:"memory"`
}

// A Tally counts trials and hits.
type Tally struct {
	Trials int `json:"trials"`
	Hits   int `json:"hits"`
}

func (t *Tally) add(outcome runs.Outcome) {
	t.Trials++
	if outcome == runs.Hit {
		t.Hits++
	}
}

// Framing says how well a mode chose its crops.
type Framing struct {
	Decisions int                    `json:"decisions"`
	Cropped   int                    `json:"cropped"`
	Fallbacks map[focus.Fallback]int `json:"fallbacks"`
	// HoldsTarget is the share of crops, on scenarios with a target, that show a target's centre.
	HoldsTarget *float64 `json:"holds_target"`
	// MeanIoU is the crops' overlap with the right window, where that is labelled.
	MeanIoU *float64 `json:"mean_iou"`
}

// FellBack counts the decisions that fell back, for any reason.
func (f Framing) FellBack() (n int) {
	for _, count := range f.Fallbacks {
		n += count
	}
	return n
}

// Total is the key in [Figures.Latency] for a whole trial.
const Total = "total"

// Latency describes the times that a stage took.
type Latency struct {
	Mean time.Duration `json:"mean_ns"`
	P50  time.Duration `json:"p50_ns"`
	P95  time.Duration `json:"p95_ns"`
}

// Memory describes the trials of the memory pass.
type Memory struct {
	Trials    int     `json:"trials"`
	Allocated uint64  `json:"allocated_bytes_per_trial"`
	Peak      *uint64 `json:"peak_rss_bytes"`
	ChildPeak *uint64 `json:"child_peak_rss_bytes"`
}

// Figures works out the arm's figures.
func (a Arm) Figures() Figures {
	f := Figures{Slice: sliceOf(a.Cases), Steps: a.liveSteps(), Framing: a.framing(), Spending: a.spending(), Latency: a.latency(), Memory: a.memory()}
	for _, c := range a.Cases {
		for _, t := range c.Trials {
			f.count(c.Label, t.Outcome)
		}
	}
	return f
}

func (f *Figures) count(l *runs.Label, outcome runs.Outcome) {
	if l.Absent {
		f.Absences.add(outcome)
	} else {
		f.Clicks.add(outcome)
	}
	switch outcome {
	case runs.Unparsable:
		f.Unparsable++
	case runs.Error:
		f.Errors++
	}
}

// finished yields the trials that did not end in an error.
func (a Arm) finished(yield func(*runs.Label, *runs.Trial) bool) {
	for _, c := range a.Cases {
		for _, t := range c.Trials {
			if t.Outcome != runs.Error && !yield(c.Label, t) {
				return
			}
		}
	}
}

func (a Arm) framing() Framing {
	f := Framing{Fallbacks: map[focus.Fallback]int{}}
	var holds, overlap average
	for task, t := range a.finished {
		for i := range t.Steps {
			step := &t.Steps[i]
			label := step.LabelIn(task)
			f.Decisions++
			if step.Fallback != "" {
				f.Fallbacks[step.Fallback]++
			}
			if step.Crop.Empty() {
				continue
			}
			f.Cropped++
			if len(label.Targets) > 0 {
				holds.addIf(shows(step.Crop, label.Targets))
			}
			best := -1.0
			for _, target := range label.Targets {
				if !target.Window.Empty() {
					best = max(best, step.Crop.IoU(target.Window))
				}
			}
			if best >= 0 {
				overlap.add(best)
			}
		}
	}
	f.HoldsTarget, f.MeanIoU = holds.value(), overlap.value()
	return f
}

// shows reports whether crop holds the centre of any of targets.
func shows(crop geom.ScreenBox, targets []scenarios.Target) bool {
	return slices.ContainsFunc(targets, func(t scenarios.Target) bool { return crop.Contains(t.Bounds().Centre()) })
}

func (a Arm) latency() map[string]Latency {
	times := map[string][]time.Duration{}
	stages := map[string]time.Duration{}
	for _, t := range a.finished {
		clear(stages)
		if total := t.Latency(); total > 0 {
			stages[Total] = total
		}
		for call := range t.Calls() {
			if call.Latency > 0 {
				stages[string(call.Stage)] += call.Latency
			}
		}
		for _, step := range t.Steps {
			if step.Live != nil {
				stages[captureStage] += step.Live.Capture
				stages[actStage] += step.Live.Act
			}
		}
		for stage, took := range stages {
			times[stage] = append(times[stage], took)
		}
	}
	latency := map[string]Latency{}
	for stage, list := range times {
		slices.Sort(list)
		var sum time.Duration
		for _, took := range list {
			sum += took
		}
		latency[stage] = Latency{sum / time.Duration(len(list)), stats.Quantile(list, 0.5), stats.Quantile(list, 0.95)}
	}
	return latency
}

func (a Arm) memory() *Memory {
	var m Memory
	larger := func(a, b *uint64) *uint64 {
		if a == nil || b != nil && *b > *a {
			return b
		}
		return a
	}
	for _, c := range a.Cases {
		if used := c.Memory; used != nil {
			m = Memory{m.Trials + 1, m.Allocated + used.Allocated, larger(m.Peak, used.Peak), larger(m.ChildPeak, used.ChildPeak)}
		}
	}
	if m.Trials == 0 {
		return nil
	}
	m.Allocated /= uint64(m.Trials)
	return &m
}

// An average is a running mean that is unknown until it has a value.
type average struct{ sum, n float64 }

func (a *average) add(v float64) { a.sum, a.n = a.sum+v, a.n+1 }

func (a *average) addIf(yes bool) {
	a.n++
	if yes {
		a.sum++
	}
}

func (a *average) value() *float64 {
	if a.n == 0 {
		return nil
	}
	return new(a.sum / a.n)
}
