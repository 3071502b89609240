package runs

import "github.com/focusbench/focusbench/runner/agent"

// An Episode is the verdict on a whole task, from the state in which an agent left the desktop.
type Episode struct {
	Ending agent.Ending `json:"ending"`
	// Credit is the share of the checkpoints that were reached. After damage it is 0, and
	// for a task that cannot be done it is 1 or 0.
	Credit      float64      `json:"credit"`
	Checkpoints []Checkpoint `json:"checkpoints,omitempty"`
	// Damage says what held at the start, should have stayed so, and did not.
	Damage []string `json:"damage,omitempty"`
}

// A Checkpoint is one thing that the agent had to bring about.
type Checkpoint struct {
	Wanted string `json:"wanted"`
	// Failure says how things stood instead. It is empty if the checkpoint was reached.
	Failure string `json:"failure,omitempty"`
}

// IsWhole reports whether the label is a task that an agent pursues by itself.
func (l *Label) IsWhole() bool { return l.Task != nil && l.Task.MaxTurns > 0 }
