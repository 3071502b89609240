package scenes

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/action"
)

// DefaultTurns is the limit of a task that states none.
const DefaultTurns = 30

// An Aim is what judges a task whose goal an agent pursues by itself.
type Aim struct {
	// Expect must all hold at the end. Each that does not hold at the start is a checkpoint.
	Expect []Condition `yaml:"expect"`
	// Keep holds at the start, and must at the end, like the scene's own.
	Keep []Condition `yaml:"keep"`
	// Impossible marks a goal that cannot be reached, so that giving up is right.
	Impossible bool `yaml:"impossible"`
	// MaxTurns is 0 for [DefaultTurns].
	MaxTurns int `yaml:"max-turns"`
	// Solution is one way to reach the goal, by which the task is proved. No agent sees it.
	Solution []Move `yaml:"solution"`
}

// IsWhole reports whether a task can be judged without its steps.
func (a Aim) IsWhole() bool { return a.Impossible || len(a.Expect) > 0 }

// Turns returns the most turns that an episode may take.
func (a Aim) Turns() int { return cmp.Or(a.MaxTurns, DefaultTurns) }

// A Move is one action of a solution. Exactly one of the fields before To is set.
type Move struct {
	Click       *Spot  `yaml:"click"`
	DoubleClick *Spot  `yaml:"double-click"`
	TripleClick *Spot  `yaml:"triple-click"`
	RightClick  *Spot  `yaml:"right-click"`
	Drag        *Spot  `yaml:"drag"`
	Scroll      *Spot  `yaml:"scroll"`
	Key         string `yaml:"key"`
	Type        string `yaml:"type"`
	// Wait is in seconds.
	Wait float64 `yaml:"wait"`

	// To is where a drag ends, and DX and DY are a scroll's notches.
	To *Spot `yaml:"to"`
	DX int   `yaml:"dx"`
	DY int   `yaml:"dy"`
	// Hold is keys that are down while the pointer acts.
	Hold string `yaml:"hold"`
}

// A Spot is the middle of a widget, or a place at some logical pixels from the top left of a widget or a window.
type Spot struct {
	Selector `yaml:",inline"`
	X        *int `yaml:"x"`
	Y        *int `yaml:"y"`
}

// InWindow reports whether the spot names a window and no widget.
func (s Spot) InWindow() bool { return s.Selector == Selector{Window: s.Window} }

func (m Move) spots() map[action.Kind]*Spot {
	return map[action.Kind]*Spot{
		action.Click: m.Click, action.DoubleClick: m.DoubleClick, action.TripleClick: m.TripleClick,
		action.RightClick: m.RightClick, action.Drag: m.Drag, action.Scroll: m.Scroll,
	}
}

// Action returns the move without its points, and the spot at which it begins, if it has one.
func (m Move) Action() (a action.InPicture, at *Spot) {
	a = action.InPicture{Kind: action.Wait, DX: m.DX, DY: m.DY, Text: m.Type, Keys: cmp.Or(m.Key, m.Hold), Seconds: m.Wait}
	for kind, spot := range m.spots() {
		if spot != nil {
			a.Kind = kind
			return a, spot
		}
	}
	switch {
	case m.Key != "":
		a.Kind = action.Key
	case m.Type != "":
		a.Kind = action.Type
	}
	return a, nil
}

// Spots returns where the move begins and ends, as far as it says.
func (m Move) Spots() []Spot {
	_, at := m.Action()
	return appendSet(nil, at, m.To)
}

// Kept returns what must hold throughout one of the scene's tasks.
func (s *Scene) Kept(t Task) []Condition { return slices.Concat(s.Keep, t.Keep) }

// Protected returns the files of the home folder that a task must leave alone if a path is to be unchanged. That spares
// those that the task names as file or missing, and those in folders whose names begin with a dot, where programs keep settings.
func (s *Scene) Protected(t Task, path string) (files []string, err error) {
	if s.Home == nil {
		return nil, fmt.Errorf("the scene has no home folder to hold %s", path)
	}
	conditions := slices.Concat(t.Expect, t.Keep)
	err = fs.WalkDir(s.Home, path, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("the home folder has no %s", name)
		}
		removed := slices.ContainsFunc(conditions, func(c Condition) bool { return c.Missing == name })
		edited := slices.ContainsFunc(conditions, func(c Condition) bool { return c.File == name })
		switch {
		case entry.IsDir() && (removed || name != path && strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case !entry.IsDir() && !removed && !edited:
			files = append(files, name)
		}
		return nil
	})
	return files, err
}

func (v *validator) aim(at string, a Aim) {
	v.require(!a.Impossible || len(a.Expect)+len(a.Solution) == 0, at,
		"an impossible task has no expect and no solution; keep says what must stay as it is")
	v.require(a.IsWhole() || len(a.Keep)+len(a.Solution)+a.MaxTurns == 0, at, "keep, solution and max-turns go with the task's own expect")
	v.require(a.MaxTurns >= 0, at+".max-turns", "max-turns must be above 0")
	v.require(a.MaxTurns < 0 || len(a.Solution) <= a.Turns(), at+".solution",
		"the solution has %d actions, and max-turns is %d", len(a.Solution), a.Turns())
	v.expectations(at, a.Expect)
	v.kept(at+".keep", a.Keep)
	for i, m := range a.Solution {
		v.move(fmt.Sprintf("%s.solution[%d]", at, i), m)
	}
}

func (v *validator) kept(at string, conditions []Condition) {
	for i := range conditions {
		v.condition(fmt.Sprintf("%s[%d]", at, i), &conditions[i])
	}
}

func (v *validator) move(at string, m Move) {
	kinds := count(m.Key != "", m.Type != "", m.Wait != 0)
	for _, spot := range m.spots() {
		kinds += count(spot != nil)
	}
	v.require(kinds == 1, at,
		"an action needs exactly one of click, double-click, triple-click, right-click, drag, scroll, key, type and wait")
	v.require((m.Drag != nil) == (m.To != nil), at, "drag and to go together")
	v.require(m.Scroll != nil || m.DX == 0 && m.DY == 0, at, "dx and dy go with scroll")
	a, begins := m.Action()
	v.require(begins != nil || m.Hold == "", at, "hold goes with an action of the pointer")
	if err := a.Check(); err != nil && kinds == 1 && m.Drag == nil {
		v.require(false, at, "%v", err)
	}
	for _, spot := range m.Spots() {
		v.require((spot.X == nil) == (spot.Y == nil), at, "x and y go together")
		if spot.InWindow() && spot.X != nil {
			v.windowID(at, spot.Window)
		} else {
			v.selector(at, spot.Selector)
		}
	}
}
