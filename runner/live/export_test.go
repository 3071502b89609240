package live

import (
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/scenarios"
)

// Witnessed returns a copy of a live suite's player that shows each step to witness before it asks the agent.
func Witnessed(p runner.Player, witness func(*Stage, *Snapshot, scenarios.Scenario)) runner.Player {
	copied := *p.(*player)
	copied.witness = witness
	return &copied
}
