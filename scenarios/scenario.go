// Package scenarios says what is asked of an agent and what is right.
//
// A [Scenario] is a command on a screen, with its labels. [Scenario.Hit]
// judges a click. Agents and models never import this package.
package scenarios

import (
	"math"
	"slices"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Category is the kind of situation that a scenario tests. A dataset may have its own.
type Category string

// The categories.
const (
	SingleApp   Category = "single-app"   // one application is meant
	Dialog      Category = "dialog"       // a modal or a menu is open
	MultiWindow Category = "multi-window" // one application has several windows
	Ambiguous   Category = "ambiguous"    // the command fits several applications
	Fallback    Category = "fallback"     // the target is in no application window, or nowhere
)

// Categories lists the categories in the order that reports use.
var Categories = []Category{SingleApp, Dialog, MultiWindow, Ambiguous, Fallback}

// The splits. Tune on Dev and report on Test. A dataset may have its own.
const (
	Dev  = "dev"
	Test = "test"
)

// The tags that scenes are checked for. A dataset may add its own.
const (
	TagQuoted = "quoted" // the command holds the target's visible text
	TagIntent = "intent" // the command states a goal in other words
	TagText   = "text"   // the target shows text
	TagIcon   = "icon"   // the target shows no text
	TagAbsent = "absent" // there is nothing to click
)

// A Scenario is a command on a screen, and the right answer to it.
type Scenario struct {
	ID string `json:"id,omitempty"`
	// MadeUpID is set if the dataset gave no ID, and its reader made one.
	MadeUpID bool `json:"-"`
	// Image is the screenshot's path in its dataset, with forward slashes.
	Image string `json:"image"`
	// Windows is the path of the screen's window list, if it has one.
	Windows string `json:"windows,omitempty"`
	Command string `json:"command"`

	// Targets lists every right place to click. It is empty exactly when Absent is set.
	Targets []Target `json:"targets,omitempty"`
	// Absent means that there is nothing to click, and the right answer is to say so.
	Absent bool `json:"absent,omitempty"`

	Category Category `json:"category,omitempty"`
	App      string   `json:"app,omitempty"`
	Tags     []string `json:"tags,omitempty"`
	// Groups holds further breakdowns, such as platform → windows.
	Groups map[string]string `json:"groups,omitempty"`
	Split  string            `json:"split,omitempty"`
	// Cluster is shared by scenarios on one screen or on near copies of it.
	// Statistics count clusters, not scenarios, as independent.
	Cluster string `json:"cluster,omitempty"`
}

// A Target is one right place to click: a box, a polygon, or the circle of a radius round a point.
type Target struct {
	Box     geom.ScreenBox    `json:"box,omitzero"`
	Polygon geom.Polygon      `json:"polygon,omitempty"`
	Point   *geom.ScreenPoint `json:"point,omitempty"`
	Radius  float64           `json:"radius,omitempty"`
	// Window is the visible frame of the window, dialog or menu that holds the
	// target. It is empty when unknown, and for a panel or the desktop.
	Window geom.ScreenBox `json:"window,omitzero"`
}

// Contains reports whether p is on the target. Edges count as inside.
func (t Target) Contains(p geom.ScreenPoint) bool {
	if t.Point != nil {
		return math.Hypot(p.X-t.Point.X, p.Y-t.Point.Y) <= t.Radius
	}
	if len(t.Polygon) > 0 {
		return t.Polygon.Contains(p)
	}
	return t.Box.Contains(p)
}

// Bounds returns the smallest box that covers the target.
func (t Target) Bounds() geom.ScreenBox {
	if t.Point != nil {
		return geom.Between(*t.Point, *t.Point).Pad(t.Radius)
	}
	if len(t.Polygon) > 0 {
		return t.Polygon.Bounds()
	}
	return t.Box
}

// Hit reports whether a click at p is right.
func (s Scenario) Hit(p geom.ScreenPoint) bool {
	return slices.ContainsFunc(s.Targets, func(t Target) bool { return t.Contains(p) })
}
