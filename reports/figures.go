package reports

import (
	"github.com/focusbench/focusbench/reports/internal/stats"
	"github.com/focusbench/focusbench/runner/runs"
)

// The statistics that figures and comparisons hold.
type (
	// A Mean is an average, and its 95% interval if the data can give one.
	Mean = stats.Mean
	// An Interval is a 95% confidence interval.
	Interval = stats.Interval
	// A Ratio is a candidate's total over its baseline's.
	Ratio = stats.Ratio
)

// Figures describe one variant on a set of scenarios. Accuracy counts every
// trial. Figures per trial leave out errors, which stop part of the way.
type Figures struct {
	Outcomes
	Accuracy Mean `json:"accuracy"`

	// Steps is set for a live run, where a trial is a task.
	Steps *LiveSteps `json:"steps,omitempty"`
	// Episodes is set in its place for whole tasks.
	Episodes *Episodes `json:"episodes,omitempty"`
	Framing  Framing   `json:"framing"`
	Spending
	// Latency holds those of [Stages] that ran, per trial.
	Latency map[string]Latency `json:"latency"`
	Memory  *Memory            `json:"memory"`
}

// Outcomes count how trials ended.
type Outcomes struct {
	Tally
	Unparsable int `json:"unparsable"`
	Errors     int `json:"errors"`
	// Clicks covers the scenarios with a target, and Absences those with nothing to click.
	Clicks   Tally `json:"clicks"`
	Absences Tally `json:"absences"`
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

// Memory describes the trials of the memory pass.
type Memory struct {
	Trials    int     `json:"trials"`
	Allocated uint64  `json:"allocated_bytes_per_trial"`
	Peak      *uint64 `json:"peak_rss_bytes"`
	ChildPeak *uint64 `json:"child_peak_rss_bytes"`
}

// Figures works out the arm's figures over all its cases.
func (a Arm) Figures() Figures {
	return Figures{
		Outcomes: a.Outcomes(), Accuracy: a.accuracy(), Steps: a.liveSteps(), Episodes: a.episodes(), Framing: a.framing(),
		Spending: a.spending(), Latency: a.latency(), Memory: a.memory(),
	}
}

// Outcomes counts the arm's trials.
func (a Arm) Outcomes() Outcomes {
	var o Outcomes
	for s, row := range a.rows {
		o.add(row.Outcome)
		if s.Absent {
			o.Absences.add(row.Outcome)
		} else {
			o.Clicks.add(row.Outcome)
		}
		switch row.Outcome {
		case runs.Unparsable:
			o.Unparsable++
		case runs.Error:
			o.Errors++
		}
	}
	return o
}

func (a Arm) accuracy() Mean {
	scores := make([]stats.Observation, 0, len(a.Cases))
	for _, c := range a.Cases {
		if len(c.Rows) > 0 {
			scores = append(scores, stats.Observation{Cluster: c.Scenario.Cluster, Value: c.Score()})
		}
	}
	return stats.Rate(scores)
}

func (a Arm) memory() *Memory {
	var m Memory
	for _, c := range a.Cases {
		if used := c.Memory; used != nil {
			m.Trials++
			m.Allocated += used.Allocated
			m.Peak = larger(m.Peak, used.Peak)
			m.ChildPeak = larger(m.ChildPeak, used.ChildPeak)
		}
	}
	if m.Trials == 0 {
		return nil
	}
	m.Allocated /= uint64(m.Trials)
	return &m
}

func larger(a, b *uint64) *uint64 {
	if a == nil || b != nil && *b > *a {
		return b
	}
	return a
}
