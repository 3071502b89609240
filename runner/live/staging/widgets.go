package staging

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Widget is a node of an accessibility tree, placed on the screen.
type Widget struct {
	*desktop.Node
	// Ancestors runs from the top of the tree to the widget's parent.
	Ancestors []*desktop.Node
	// Window is the window, dialog or menu that the widget is drawn in.
	Window desktop.Window
	// Box is the largest part that can be seen, in device pixels. It is empty
	// if the widget is hidden.
	Box geom.ScreenBox
	// Blocked is set behind a modal dialog.
	Blocked bool
	// Offset is how far the box was moved from where the application reports it.
	Offset Offset
	// Cell is the widget's address in its table, if the scene uses that address.
	Cell scenes.Cell

	// whole is the box before it is cut, and drawn is the part that its own window shows.
	whole, drawn geom.ScreenBox
}

// An Offset is a distance in device pixels, to the right and down.
type Offset struct{ X, Y float64 }

func (o Offset) String() string { return fmt.Sprintf("%+g,%+g", o.X, o.Y) }

func (o Offset) plus(other Offset) Offset { return Offset{X: o.X + other.X, Y: o.Y + other.Y} }

func (o Offset) move(b geom.ScreenBox) geom.ScreenBox {
	b.X += o.X
	b.Y += o.Y
	return b
}

// offsetBetween returns the offset that takes the middle of from to that of to, in whole pixels.
func offsetBetween(from, to geom.ScreenBox) Offset {
	return Offset{X: float64(int(to.Centre().X - from.Centre().X)), Y: float64(int(to.Centre().Y - from.Centre().Y))}
}

// Obstacle says why a click on w would do nothing. It is empty if there is no reason.
func (w Widget) Obstacle() string {
	switch {
	case w.Box.Empty():
		return "hidden"
	case w.Blocked:
		return "blocked by a modal dialog"
	case !w.State.Has(desktop.Enabled):
		return "disabled"
	}
	return ""
}

// Filler reports whether w is nameless and only holds or separates other widgets.
func (w Widget) Filler() bool {
	return w.Name == "" && w.Description == "" && slices.Contains(fillerRoles, w.Role)
}

var fillerRoles = []string{"filler", "panel", "section", "separator", "viewport"}

// A layout places accessibility trees among a screen's windows.
type layout struct {
	windows desktop.Windows
	image   *image.RGBA
	scale   float64
	// offsets and cells are by a node's ID. An offset also moves all that is in the node.
	offsets map[string]Offset
	cells   map[string]scenes.Cell
	// descends reports whether a process is another, or comes from it.
	descends func(pid, ancestor int) bool
}

func (l layout) screen() geom.ScreenBox { return geom.BoxOf[geom.Screen](l.image.Rect) }

// A placement is what a node inherits from its ancestors.
type placement struct {
	ancestors []*desktop.Node
	window    desktop.Window
	clip      geom.ScreenBox
	offset    Offset
	// web is set inside a web page, whose extents are in device pixels already.
	web bool
}

// clippingRoles show only the part of their content that is inside their own box.
var clippingRoles = []string{"scroll pane", "viewport", "document web", "table", "tree table", "tree", "list box"}

// widgets returns each node once, and leaves out trees that match no window.
func (l layout) widgets(apps []desktop.Application) []Widget {
	var all []Widget
	for _, app := range apps {
		windowOf := l.pairWindows(app)
		for _, top := range app.Roots {
			if window, ok := windowOf[top]; ok {
				all = l.walk(all, top, placement{window: window, clip: window.Frame})
			}
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(w Widget) bool {
		repeated := seen[w.ID]
		seen[w.ID] = true
		return repeated
	})
}

// pairWindows pairs an application's top-level nodes with its windows, best fits
// first. Title and focus tell apart windows that lie on top of each other.
func (l layout) pairWindows(app desktop.Application) map[*desktop.Node]desktop.Window {
	type pair struct {
		node   *desktop.Node
		window desktop.Window
		score  float64
	}
	var pairs []pair
	windowOf := map[*desktop.Node]desktop.Window{}
	for _, node := range app.Roots {
		box := l.box(node, false)
		for _, w := range l.windows {
			if w.PID == app.PID && fit(box, w) > 0.5 {
				pairs = append(pairs, pair{node: node, window: w, score: fit(box, w) + resemblance(node, w)})
			}
			onPanel := w.Type == screen.Panel && w.Frame.Covers(box)
			if onPanel && w.PID != app.PID && l.descends(app.PID, w.PID) {
				windowOf[node] = w // a plug-in with a process of its own
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.score, a.score) })
	taken := map[uint32]bool{}
	for _, p := range pairs {
		if _, paired := windowOf[p.node]; !paired && !taken[p.window.ID] && len(p.node.Children) > 0 {
			windowOf[p.node] = p.window
			taken[p.window.ID] = true
		}
	}
	return windowOf
}

// fit says how well box matches a window. GTK reports the frame, and Qt the client area.
func fit(box geom.ScreenBox, w desktop.Window) float64 {
	return max(box.IoU(w.Frame), box.IoU(w.Client))
}

// resemblance is what a node's title and focus add to its fit with a window.
func resemblance(node *desktop.Node, w desktop.Window) float64 {
	score := 0.0
	if w.Title != "" && strings.HasPrefix(node.Name, w.Title) {
		score += 0.2
	}
	if node.State.Has(desktop.Active) == w.Focused {
		score += 0.1
	}
	return score
}

// box returns a node's extents in device pixels.
func (l layout) box(n *desktop.Node, web bool) geom.ScreenBox {
	e := n.Extents
	if web || n.Role == "document web" {
		return e
	}
	return geom.ScreenBox{X: e.X * l.scale, Y: e.Y * l.scale, W: e.W * l.scale, H: e.H * l.scale}
}

// walk appends the widgets of a subtree to all.
func (l layout) walk(all []Widget, n *desktop.Node, in placement) []Widget {
	in.web = in.web || n.Role == "document web"
	in.offset = in.offset.plus(l.offsets[n.ID])
	box := in.offset.move(l.box(n, in.web))
	// Chromium hangs its bubbles, and Qt its lists, under the main window's tree.
	popup, ok := l.popup(box, in.window, 0.85)
	if ok && len(in.ancestors) > 0 && fit(box, popup) > fit(box, in.window) {
		in.window = popup
		in.clip = popup.Frame
	}
	// Chromium reports an option of a scaled drop-down list as narrower than its row.
	if in.web && in.window.Type == screen.Menu && n.Role == "menu item" {
		box.X = in.window.Frame.X
		box.W = in.window.Frame.W
	}
	all = append(all, Widget{
		Node:      n,
		Ancestors: in.ancestors,
		Window:    in.window,
		Box:       l.visible(n.Role, box, in),
		Blocked:   l.blocked(in.window),
		Offset:    in.offset,
		Cell:      l.cells[n.ID],
		whole:     box,
		drawn:     box.Intersect(in.clip).Intersect(l.screen()),
	})
	if slices.Contains(clippingRoles, n.Role) {
		in.clip = in.clip.Intersect(box)
	}
	// LibreOffice keeps a second menu bar in its root pane, which it never draws.
	if n.Role == "menu bar" && box.Empty() && slices.ContainsFunc(in.ancestors, isRootPane) {
		return all
	}
	if dropsDown(n, in.ancestors) {
		in = l.enterMenu(n, in)
	}
	in.ancestors = append(slices.Clip(in.ancestors), n)
	for _, child := range n.Children {
		all = l.walk(all, child, in)
	}
	return all
}

// dropsDown reports whether a node's children are the items of a menu or a drop-down list.
func dropsDown(n *desktop.Node, ancestors []*desktop.Node) bool {
	inComboBox := len(ancestors) > 0 && ancestors[len(ancestors)-1].Role == "combo box"
	return n.Role == "menu" || n.Role == "popup menu" || n.Role == "list" && inComboBox
}

// enterMenu returns the placement of a menu's items. They are drawn in a pop-up
// window, wherever the tree puts them; only a web page draws menus of its own.
func (l layout) enterMenu(menu *desktop.Node, in placement) placement {
	var items geom.ScreenBox
	for _, item := range menu.Children {
		items = items.Union(l.box(item, in.web).Intersect(l.screen()))
	}
	if popup, ok := l.popup(items, in.window, 0.4); ok {
		in.window = popup
		in.clip = popup.Frame
	} else if !in.web && in.window.Type != screen.Menu {
		in.clip = geom.ScreenBox{}
	}
	return in
}

// popup returns the pop-up of owner's process that box fits best, if any fits better than least.
func (l layout) popup(box geom.ScreenBox, owner desktop.Window, least float64) (desktop.Window, bool) {
	var best desktop.Window
	for _, w := range l.windows {
		candidate := w.Type == screen.Menu && !w.Unlisted && (w.PID == owner.PID || w.PID == 0)
		if score := fit(box, w); candidate && score > least {
			best = w
			least = score
		}
	}
	return best, best.ID != 0
}
