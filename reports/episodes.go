package reports

import (
	"github.com/focusbench/focusbench/reports/internal/stats"
	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/runs"
)

// Episodes describes the trials of whole tasks. All but Credit and EveryTime leave out those that ended in an error.
type Episodes struct {
	// Credit is the share of its checkpoints that an episode reached. An error earns none.
	Credit Mean `json:"credit"`
	// EveryTime counts the tasks that have had all their repeats, and those that passed each. It is nil without repeats.
	EveryTime *Tally `json:"every_time"`

	Endings map[agent.Ending]int `json:"endings"`
	// Damaged counts the episodes that changed what should have stayed.
	Damaged    int `json:"damaged"`
	Turns      int `json:"turns"`
	BadActions int `json:"bad_actions"`
	// PerSuccess charges the failures to the successes. It is nil if there are none.
	PerTask    *Effort `json:"per_task"`
	PerSuccess *Effort `json:"per_success"`
}

// An Effort is what episodes took, on average. What any of them lacks is nil.
type Effort struct {
	Turns *float64 `json:"turns"`
	// Tokens were reported, in and out. EstimatedTokens are by the model's rule.
	Tokens          *float64 `json:"tokens"`
	EstimatedTokens *float64 `json:"estimated_tokens"`
	USD             *float64 `json:"usd"`
	Seconds         *float64 `json:"seconds"`
}

// An episode is what a row keeps of a whole task. It is zero for any other trial, and for an error.
type episode struct {
	ending     agent.Ending
	credit     float64
	badActions int32
	damaged    bool
}

func episodeOf(t *runs.Trial) episode {
	if t.Episode == nil || t.Outcome == runs.Error {
		return episode{}
	}
	e := episode{ending: t.Episode.Ending, credit: t.Episode.Credit, damaged: len(t.Episode.Damage) > 0}
	for i := range t.Steps {
		if turn := t.Steps[i].Turn; turn != nil && turn.Problem != "" {
			e.badActions++
		}
	}
	return e
}

// Credit returns the mean credit of the case's episodes. It must have one.
func (c Case) Credit() float64 {
	var sum float64
	for i := range c.Rows {
		sum += c.Rows[i].episode.credit
	}
	return sum / float64(len(c.Rows))
}

// episodes returns nil unless the arm has tried whole tasks.
func (a Arm) episodes() *Episodes {
	var credits []stats.Observation
	var everyTime Tally
	for _, c := range a.Cases {
		if !c.Scenario.Whole || len(c.Rows) == 0 {
			continue
		}
		credits = append(credits, stats.Observation{Cluster: c.Scenario.Cluster, Value: c.Credit()})
		if len(c.Rows) == a.Run.Repeats {
			everyTime.Trials++
			everyTime.Hits += int(c.Score()) // 1 only if all passed
		}
	}
	if credits == nil {
		return nil
	}
	e := &Episodes{Credit: stats.Rate(credits), Endings: map[agent.Ending]int{}}
	if a.Run.Repeats > 1 {
		e.EveryTime = &everyTime
	}
	var finished Tally
	for _, row := range a.finished {
		finished.add(row.Outcome)
		e.Endings[row.episode.ending]++
		e.Turns += int(row.crops.steps)
		e.BadActions += int(row.episode.badActions)
		if row.episode.damaged {
			e.Damaged++
		}
	}
	e.PerTask = a.effortOver(finished.Trials)
	e.PerSuccess = a.effortOver(finished.Hits)
	return e
}

// effortOver shares all that the finished trials took among count, or returns nil if that is 0.
func (a Arm) effortOver(count int) *Effort {
	if count == 0 {
		return nil
	}
	each := func(m Measure) *float64 {
		var sum optional
		for _, row := range a.finished {
			sum += row.spent(m)
		}
		return valueOf[float64](sum / optional(count))
	}
	return &Effort{Turns: each(Turns), Tokens: each(Tokens), EstimatedTokens: each(Estimated), USD: each(Cost), Seconds: each(Time)}
}
