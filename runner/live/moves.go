package live

import (
	"fmt"
	"path"
	"slices"

	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A move ties the checkpoint that wants a file missing to those that want it elsewhere. Each is a place in the list of checkpoints.
type move struct {
	from int
	to   []int
}

// movesAmong finds the moves on a desktop that is still as it began.
func movesAmong(checkpoints []scenes.Condition, instance *staging.Instance) (moves []move) {
	for from, source := range checkpoints {
		if source.Missing == "" {
			continue
		}
		// A folder has no text, and is known by its name alone.
		text, _ := instance.Desktop.ReadHome(source.Missing)
		m := move{from: from}
		for to, c := range checkpoints {
			if describes(c, source.Missing, string(text)) {
				m.to = append(m.to, to)
			}
		}
		if m.to != nil {
			moves = append(moves, m)
		}
	}
	return moves
}

// describes reports whether c wants a file of the same name as some file, or with text that this one has.
func describes(c scenes.Condition, name, text string) bool {
	if c.File == "" {
		return false
	}
	c.Lacks = "" // nearly every file would do for that
	return path.Base(c.File) == path.Base(name) || c.ReadsText() && staging.CheckText(name, text, c) == nil
}

// failIfLost fails the file's departure unless it has arrived, so that deleting it earns no credit.
// failures holds why each checkpoint does not hold, or "".
func (m move) failIfLost(checkpoints []scenes.Condition, failures []string) {
	arrived := slices.ContainsFunc(m.to, func(to int) bool { return failures[to] == "" })
	if failures[m.from] == "" && !arrived {
		failures[m.from] = fmt.Sprintf("%s is gone, and has not become %s", checkpoints[m.from].Missing, checkpoints[m.to[0]].File)
	}
}
