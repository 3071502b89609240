package live

import (
	"fmt"
	"io/fs"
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

// movesAmong finds the moves on a desktop that is still as it began. It ties two checkpoints if neither has a likelier partner.
func movesAmong(checkpoints []scenes.Condition, instance *staging.Instance) (moves []move) {
	likenesses := make([][]int, len(checkpoints))
	likeliest := make([]int, len(checkpoints)) // for each destination
	for from, source := range checkpoints {
		likenesses[from] = make([]int, len(checkpoints))
		for name, text := range filesAt(source.Missing, instance) {
			for to, c := range checkpoints {
				likenesses[from][to] = max(likenesses[from][to], likeness(c, name, text))
				likeliest[to] = max(likeliest[to], likenesses[from][to])
			}
		}
	}
	for from, row := range likenesses {
		m := move{from: from}
		for to, like := range row {
			if like > 0 && like == slices.Max(row) && like == likeliest[to] {
				m.to = append(m.to, to)
			}
		}
		if m.to != nil {
			moves = append(moves, m)
		}
	}
	return moves
}

// filesAt returns the text of a file, or of all that the scene has in a folder, by name. What cannot be read has no text.
func filesAt(name string, instance *staging.Instance) map[string]string {
	if name == "" {
		return nil
	}
	names := []string{name}
	if home := instance.Scene.Home; home != nil {
		_ = fs.WalkDir(home, name, func(below string, _ fs.DirEntry, _ error) error {
			if below != name {
				names = append(names, below)
			}
			return nil
		})
	}
	texts := map[string]string{}
	for _, name := range names {
		data, _ := instance.Desktop.ReadHome(name)
		texts[name] = string(data)
	}
	return texts
}

// likeness weighs the signs that the file which c wants is one that has a name and a text now. It is 0 if there are none.
func likeness(c scenes.Condition, name, text string) (like int) {
	const sameFolder, sameName, sameText = 1, 2, 4
	if c.File == "" {
		return 0
	}
	c.Lacks = "" // nearly every file would do for that
	if !c.ReadsText() && path.Dir(c.File) == path.Dir(name) {
		like += sameFolder
	}
	if path.Base(c.File) == path.Base(name) {
		like += sameName
	}
	if c.ReadsText() && staging.CheckText(name, text, c) == nil {
		like += sameText
	}
	return like
}

// failIfLost fails the file's departure unless it has arrived, so that deleting it earns no credit.
// failures holds why each checkpoint does not hold, or "".
func (m move) failIfLost(checkpoints []scenes.Condition, failures []string) {
	arrived := slices.ContainsFunc(m.to, func(to int) bool { return failures[to] == "" })
	if failures[m.from] == "" && !arrived {
		failures[m.from] = fmt.Sprintf("%s is gone, and has not become %s", checkpoints[m.from].Missing, checkpoints[m.to[0]].File)
	}
}
