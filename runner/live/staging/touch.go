package staging

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// isRow reports whether a click selects w, in place of one above or below it.
func isRow(w Widget) bool {
	return w.Cell != "" || slices.Contains([]string{"cell", "table cell", "list item", "tree item"}, w.Role)
}

// isIcon reports whether w is an item of an icon view, whose corners are blank.
func (p probe) isIcon(w Widget) bool {
	const leastHeight = 48
	inIconView := w.Role == "list item" || w.Role == "cell"
	return inIconView && w.whole.H >= leastHeight*p.scale() && w.whole.W < 3*w.whole.H
}

// selectedByClick reports whether w is of a kind that seldom lights up, but that a click selects.
func selectedByClick(w Widget) bool { return isRow(w) || w.Role == "menu" || w.Role == "page tab" }

// actsOnRelease reports whether w can be pressed without effect, by letting go elsewhere.
func actsOnRelease(w Widget) bool {
	return isButton(w) || slices.Contains([]string{"check box", "radio button", "link"}, w.Role)
}

// A toucher asks a widget itself whether the pointer has reached it.
type toucher struct {
	probe
	widget Widget
	// by is [HoverState] or [Click].
	by Evidence
	// elsewhere is a point that takes the selection or the focus away, or nil.
	elsewhere *geom.ScreenPoint
}

// stateProof hovers or clicks in w's box, and asks w whether that selects or focuses it.
// If a row answers only to another place, the proof has its offset or the error is [Unmet].
func (p probe) stateProof(ctx context.Context, w Widget, by Evidence) (Proof, error) {
	if w.Box.Empty() {
		return Proof{}, nil
	}
	t := toucher{probe: p, widget: w, by: by, elsewhere: p.elsewhere(w)}
	points := p.corners(w.Box)
	if p.isIcon(w) {
		points = []geom.ScreenPoint{Offset{Y: -w.Box.H / 4}.move(w.Box).Centre(), w.Box.Centre()}
	}
	fills, err := t.reaches(ctx, points...)
	if err != nil {
		return Proof{}, err
	}
	if fills {
		return Proof{Evidence: by}, nil
	}
	if !isRow(w) || p.isIcon(w) || t.elsewhere == nil {
		return Proof{}, nil
	}
	return t.findRow(ctx)
}

// elsewhere returns a point on another widget of w's kind, or nil.
func (p probe) elsewhere(w Widget) *geom.ScreenPoint {
	const rowsAway = 3
	if w.Cell != "" {
		table := p.now.widget(w.Ancestors[len(w.Ancestors)-1].ID)
		below := Offset{Y: rowsAway * w.whole.H}.move(w.Box)
		if table.drawn.Covers(below) {
			return new(below.Centre())
		}
		return new(Offset{Y: -rowsAway * w.whole.H}.move(w.Box).Centre())
	}
	others := p.witnesses(w, p.neighbours(w))
	if isRow(w) {
		// The row below is the safest: above the first there may be a header, which sorts the rows.
		others = slices.DeleteFunc(others, func(o Widget) bool { return math.Abs(o.whole.Y-w.whole.Y) < w.whole.H/2 })
		if i := slices.IndexFunc(others, func(o Widget) bool { return o.whole.Y > w.whole.Y+1.5*w.whole.H }); i >= 0 {
			return new(others[i].whole.Centre())
		}
	}
	if len(others) == 0 {
		return nil
	}
	return new(others[0].whole.Centre())
}

// reaches reports whether touching each of the points selects or focuses the widget.
func (t toucher) reaches(ctx context.Context, points ...geom.ScreenPoint) (bool, error) {
	const reached = desktop.Selected | desktop.Focused
	before, err := t.widget.ReadState(ctx)
	if err != nil {
		return false, err
	}
	for _, point := range points {
		state, err := t.widget.ReadState(ctx)
		if err != nil {
			return false, err
		}
		// Between two clicks on a row, this also keeps them from counting as a double one.
		if t.elsewhere != nil && (state.Has(reached) || isRow(t.widget)) {
			if before, err = t.touch(ctx, *t.elsewhere); err != nil {
				return false, err
			}
		}
		after, err := t.touch(ctx, point)
		if gained := after &^ before; !gained.Has(reached) || err != nil {
			return false, err
		}
	}
	return true, nil
}

// touch hovers or clicks at a point of the widget's window, and returns the widget's state then.
func (t toucher) touch(ctx context.Context, at geom.ScreenPoint) (desktop.State, error) {
	windows, err := t.Desktop.Display.Windows()
	if err != nil {
		return 0, err
	}
	under, _ := windows.Listed().At(at)
	if under.ID != t.widget.Window.ID || !t.now.layout.screen().Pad(-1).Contains(at) {
		return t.widget.ReadState(ctx)
	}
	if err := t.glide(at); err != nil {
		return 0, err
	}
	switch {
	case t.by == HoverState:
		return t.state(ctx)
	case actsOnRelease(t.widget):
		return t.stateWhilePressed(ctx)
	}
	if err := t.Desktop.Display.Send(desktop.Click{Point: at}); err != nil {
		return 0, err
	}
	state, err := t.state(ctx)
	if err != nil {
		return 0, err
	}
	return state, t.closeMenus(ctx)
}

// stateWhilePressed lets go of the button away from the widget, which then does not act.
func (t toucher) stateWhilePressed(ctx context.Context) (desktop.State, error) {
	if err := t.Desktop.HoldButton(true); err != nil {
		return 0, err
	}
	state, err := t.state(ctx)
	if err != nil {
		return 0, err
	}
	if err := t.park(); err != nil {
		return 0, err
	}
	if err := t.Desktop.HoldButton(false); err != nil {
		return 0, err
	}
	return state, t.closeMenus(ctx)
}

// state returns the widget's state, once the application has reacted.
func (t toucher) state(ctx context.Context) (desktop.State, error) {
	if _, err := t.Desktop.SettleArea(ctx, t.widget.Box.Rect(), t.quiet); err != nil {
		return 0, err
	}
	return t.widget.ReadState(ctx)
}

// findRow looks above and below a row's box for a point that reaches the row, and from there for its lower edge.
func (t toucher) findRow(ctx context.Context) (Proof, error) {
	box := t.widget.whole
	for _, rows := range []float64{0, 0.75, -0.75, 1.5, -1.5, 2.25, -2.25} {
		at := geom.ScreenPoint{X: t.widget.Box.Centre().X, Y: math.Floor(box.Centre().Y + rows*box.H)}
		reached, err := t.reaches(ctx, at)
		if err != nil {
			return Proof{}, err
		}
		if reached {
			return t.measureRow(ctx, at)
		}
	}
	return Proof{}, nil
}

// measureRow finds a row's offset from a point that reaches it.
func (t toucher) measureRow(ctx context.Context, inside geom.ScreenPoint) (Proof, error) {
	box := t.widget.whole
	for outside := inside.Y + box.H + slack*t.scale(); outside-inside.Y > 1; {
		middle := geom.ScreenPoint{X: inside.X, Y: math.Floor((inside.Y + outside) / 2)}
		reached, err := t.reaches(ctx, middle)
		if err != nil {
			return Proof{}, err
		}
		if reached {
			inside = middle
		} else {
			outside = middle.Y
		}
	}
	offset := t.offsetShown(box, Offset{Y: inside.Y + 1 - box.Max().Y}.move(box))
	if offset == (Offset{}) {
		return Proof{}, nil
	}
	fills, err := t.reaches(ctx, t.corners(offset.move(t.widget.Box))...)
	if err != nil {
		return Proof{}, err
	}
	// A click that missed may have sorted or scrolled the rows.
	after, err := t.Look(ctx)
	if err != nil {
		return Proof{}, err
	}
	if row := after.widget(t.widget.ID); fills && row.Node != nil && row.Extents == t.widget.Extents {
		return Proof{Evidence: t.by, Offset: offset}, nil
	}
	if box.Contains(inside) {
		return Proof{}, nil
	}
	return Proof{}, unmetf("a click at %v, outside %v, selects it, and no offset could be proven", inside, box)
}

// expectProof clicks in a stated box. The error is [Unmet] unless that does what the target expects.
func (p probe) expectProof(ctx context.Context, w Widget, target scenes.Target) (Proof, error) {
	defer p.watch(target.Selectors())()
	holds := func(now *Snapshot) error { return p.Holds(ctx, now, target.Expect) }
	before, err := p.Look(ctx)
	if err != nil {
		return Proof{}, err
	}
	switch err := holds(before); {
	case err == nil:
		return Proof{}, Unmet("all of expect holds before the click, so it proves nothing")
	case !IsUnmet(err):
		return Proof{}, err
	case w.Box.Empty():
		return Proof{}, Unmet("its window has moved")
	}
	outlined, err := p.outlined(ctx, w.Box, w.Window)
	if err != nil {
		return Proof{}, err
	}
	points := []geom.ScreenPoint{w.Box.Centre()}
	if outlined != Highlight {
		half := geom.ScreenBox{X: w.Box.X + w.Box.W/4, Y: w.Box.Y + w.Box.H/4, W: w.Box.W / 2, H: w.Box.H / 2}
		points = []geom.ScreenPoint{half.Min(), half.Max()}
	}
	for _, at := range points {
		if err := p.Desktop.Display.Send(desktop.Click{Point: at}); err != nil {
			return Proof{}, err
		}
		if err := p.Desktop.AwaitIdle(ctx); err != nil {
			return Proof{}, err
		}
		now, err := p.LookFor(ctx, holds)
		if err != nil {
			return Proof{}, fmt.Errorf("after a click at %v, %w", at, err)
		}
		if window, _ := now.Windows.ByID(w.Window.ID); window.Frame != w.Window.Frame {
			break
		}
	}
	return Proof{Evidence: Click}, nil
}
