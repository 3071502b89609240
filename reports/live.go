package reports

// LiveSteps describes the steps of live tasks that did not end in an error.
type LiveSteps struct {
	// Planned counts every step. Those after a task's first failure are not Reached.
	Planned   int `json:"planned"`
	Reached   int `json:"reached"`
	Succeeded int `json:"succeeded"`
	// Unlabelled counts the reached steps that had no target to agree with.
	Unlabelled int `json:"unlabelled,omitempty"`
	// The steps at which the label and the application disagreed.
	InBoxButFailed      int `json:"in_box_but_failed"`
	OutsideButSucceeded int `json:"outside_but_succeeded"`
}

// liveSteps returns nil for a replay.
func (a Arm) liveSteps() *LiveSteps {
	var l LiveSteps
	for s, row := range a.finished {
		if !s.Live {
			return nil
		}
		l.Planned += int(s.steps)
		l.Reached += int(row.crops.steps)
		l.Succeeded += row.count(stepWorked)
		l.Unlabelled += row.count(stepUnlabelled)
		l.InBoxButFailed += row.count(stepInBoxOnly)
		l.OutsideButSucceeded += row.count(stepOutOfBox)
	}
	if l.Planned == 0 {
		return nil
	}
	return &l
}
