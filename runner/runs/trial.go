package runs

import (
	"cmp"
	"iter"
	"time"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// An Outcome is the verdict on a trial or a step.
type Outcome string

// The outcomes. All four stay in the denominator.
const (
	Hit        Outcome = "hit"
	Miss       Outcome = "miss"
	Unparsable Outcome = "unparsable" // the locator's reply held no answer
	Error      Outcome = "error"      // the model could not be asked
)

// Judge scores a result against its scenario. Only an explicit "not there"
// hits a scenario with nothing to click.
func Judge(s scenarios.Scenario, r focus.Result) Outcome {
	switch {
	case r.Answer == "":
		return Unparsable
	case r.Answer == focus.Absent && s.Absent, r.Click != nil && s.Hit(*r.Click):
		return Hit
	}
	return Miss
}

// A Key names a trial within its run.
type Key struct {
	Scenario string `json:"scenario"`
	Variant  string `json:"variant"`
	// Repeat counts from 0.
	Repeat int `json:"repeat"`
}

// Compare orders keys by scenario, variant and repeat.
func (k Key) Compare(o Key) int {
	return cmp.Or(cmp.Compare(k.Scenario, o.Scenario), cmp.Compare(k.Variant, o.Variant), cmp.Compare(k.Repeat, o.Repeat))
}

// A Trial is one variant on one scenario, once. Its verdict is its last step's.
type Trial struct {
	Key
	Outcome  Outcome           `json:"outcome"`
	Answer   focus.Answer      `json:"answer,omitempty"`
	Click    *geom.ScreenPoint `json:"click,omitempty"`
	Fallback focus.Fallback    `json:"fallback,omitempty"`
	// Error says what went wrong, when Outcome is Error.
	Error string `json:"error,omitempty"`
	// Episode is the verdict on a whole task, whose Steps are its turns.
	Episode *Episode `json:"episode,omitempty"`
	Steps   []Step   `json:"steps,omitempty"`
	// Build is set if the trial was made by another focusbench than its run's [Header.Build].
	Build string `json:"build,omitempty"`
}

// A Step is one decision, and the verdict on it.
type Step struct {
	// Outcome is empty for a turn of a whole task, unless it is the last.
	Outcome Outcome `json:"outcome,omitempty"`
	focus.Decision
	// Live is set on a live desktop, where Outcome is judged by what the application did.
	Live *Live `json:"live,omitempty"`
	// Turn is set in a whole task. Its last step hands Episode to the trial, which stores it.
	Turn    *agent.Turn `json:"turn,omitempty"`
	Episode *Episode    `json:"-"`
}

// Live is what a step on a live desktop adds to the record.
type Live struct {
	// Label is the step's command, the screen as captured and the targets as they then stood.
	Label Label `json:"label"`
	// Boxed is the verdict that the label alone would give. It is empty if the step has no label.
	Boxed Outcome `json:"boxed,omitempty"`
	// Failure says why the step failed: the postcondition that did not hold, or why no click went out.
	Failure string `json:"failure,omitempty"`
	// After is the file in [ScreensDir] that shows the screen after a failed step, or at the end of a whole task.
	After string `json:"after,omitempty"`
	// Capture is the time to read the screen and its windows, and Act to check and send the click.
	// In a whole task, Act is the time to carry out the actions and for the screen to come to rest.
	Capture time.Duration `json:"capture_ns"`
	Act     time.Duration `json:"act_ns,omitempty"`
}

// LabelIn returns what the step was asked, given its trial's label.
func (s *Step) LabelIn(trial *Label) *Label {
	if s.Live != nil {
		return &s.Live.Label
	}
	return trial
}

// NewTrial returns the trial that took steps and then ended, with err if it could not go on.
func NewTrial(key Key, steps []Step, err error) Trial {
	t := Trial{Key: key, Steps: steps}
	last := t.Last()
	t.Outcome = last.Outcome
	t.Answer = last.Answer
	t.Click = last.Click
	t.Fallback = last.Fallback
	t.Episode = last.Episode
	if err != nil {
		t.Outcome = Error
		t.Error = err.Error()
	}
	return t
}

// Last returns the trial's last step, or the zero step if it took none.
func (t *Trial) Last() Step {
	if len(t.Steps) == 0 {
		return Step{}
	}
	return t.Steps[len(t.Steps)-1]
}

// Calls yields every call of every step.
func (t *Trial) Calls() iter.Seq[*focus.Call] {
	return func(yield func(*focus.Call) bool) {
		for i := range t.Steps {
			for j := range t.Steps[i].Calls {
				if !yield(&t.Steps[i].Calls[j]) {
					return
				}
			}
		}
	}
}

// Latency returns the time of all the trial's steps, or 0 if that is unknown.
func (t *Trial) Latency() time.Duration {
	for call := range t.Calls() {
		if call.Untimed {
			return 0
		}
	}
	var total time.Duration
	for i := range t.Steps {
		total += t.Steps[i].Latency
		if live := t.Steps[i].Live; live != nil {
			total += live.Capture + live.Act
		}
	}
	return total
}

// Paid returns the dollars of the trial's calls that were not reused, and
// whether the cost of every request that a provider answered is known.
func (t *Trial) Paid() (usd float64, known bool) {
	known = true
	for call := range t.Calls() {
		if call.Reused {
			continue
		}
		if call.USD != nil {
			usd += *call.USD
		} else if call.Billed() {
			known = false
		}
	}
	return usd, known
}

// PossiblyBilled estimates the dollars of the trial's attempts whose answer was lost.
func (t *Trial) PossiblyBilled() (usd float64) {
	for call := range t.Calls() {
		usd += call.LostUSD
	}
	return usd
}

// A Footprint is the memory that one trial used when it ran alone.
type Footprint struct {
	Key
	Allocated uint64 `json:"allocated_bytes"`
	// Peak is the process's resident size, and ChildPeak that of its child
	// processes together. Both are nil where the system does not tell.
	Peak      *uint64 `json:"peak_rss_bytes,omitempty"`
	ChildPeak *uint64 `json:"child_peak_rss_bytes,omitempty"`
}
