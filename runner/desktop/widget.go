package desktop

import (
	"context"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// An Application is one process's accessibility tree.
type Application struct {
	PID int
	// Roots holds the top-level nodes that are showing: roughly one to a window.
	Roots []*Node
}

// A Node is a widget that its application says is showing. It may still be
// covered, or scrolled out of view.
type Node struct {
	// ID is the same wherever one widget appears in the trees.
	ID string
	// Role is as scenes write it, such as "push button".
	Role string
	// Name is the widget's own name or else its label's. Like Description, it
	// has no space at either end.
	Name        string
	Description string
	// Extents is in the toolkit's own unit: logical pixels for most, device
	// pixels inside a web page.
	Extents  geom.ScreenBox
	State    State
	Children []*Node
	// ReadText asks the application for the widget's text. A widget without text gives its name.
	ReadText func(context.Context) (string, error)
	// ReadState asks the application for the widget's flags as they are now. One that has gone has none.
	ReadState func(context.Context) (State, error)
	// ReadToolkit asks which toolkit draws the widget, such as "gtk". It returns "" if the widget does not say.
	ReadToolkit func(context.Context) (string, error)
	// ReadCell asks a table for a cell, counted from 0. It returns nil if no such cell is showing.
	ReadCell func(ctx context.Context, row, column int) (*Node, error)
}

// A State is a set of a widget's flags.
type State uint

// The flags.
const (
	Active State = 1 << iota // a window that has the focus
	Checked
	Enabled
	Expanded
	Focused
	Pressed
	Selected
)

// Has reports whether flag is set.
func (s State) Has(flag State) bool { return s&flag != 0 }
