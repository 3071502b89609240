package staging

import (
	"cmp"
	"context"
	"image"
	"image/draw"
	"math"
	"slices"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Distances in logical pixels.
const (
	// slack is how far an edge that is drawn may be from the one that is reported.
	slack = 3
	// reach is the largest offset that is looked for.
	reach = 64
)

// A probe tries the pointer on the widgets of a snapshot.
type probe struct {
	*Instance
	now *Snapshot
	// quiet is how long an application must do nothing before it counts as having reacted.
	quiet time.Duration
}

// A reaction is what the pointer causes by being somewhere.
type reaction struct {
	// lit holds all that changes nearby. It is empty if nothing does.
	lit    geom.ScreenBox
	cursor uint32
}

// A patch is the surroundings of a box, and how they look with the pointer away.
type patch struct {
	probe
	box    geom.ScreenBox
	window desktop.Window
	rest   *image.RGBA
	// windows are those that were on the screen at rest. Any other is a tooltip.
	windows desktop.Windows
}

// patchAround parks the pointer, and looks at what lies within margin logical pixels of a box.
func (p probe) patchAround(ctx context.Context, box geom.ScreenBox, in desktop.Window, margin float64) (patch, error) {
	if err := p.park(); err != nil {
		return patch{}, err
	}
	area := box.Pad(margin * p.scale()).Intersect(in.Frame).Intersect(p.now.layout.screen())
	rest, err := p.Desktop.SettleArea(ctx, area.Rect(), p.quiet)
	if err != nil {
		return patch{}, err
	}
	windows, err := p.Desktop.Display.Windows()
	return patch{probe: p, box: box, window: in, rest: rest, windows: windows}, err
}

// hover moves the pointer to a point, and returns what happens. Nothing does outside the patch's window.
func (p patch) hover(ctx context.Context, at geom.ScreenPoint) (reaction, error) {
	if !at.Pixel().In(p.rest.Rect) || p.windows.At(at).ID != p.window.ID {
		return reaction{}, nil
	}
	if err := p.glide(at); err != nil {
		return reaction{}, err
	}
	img, err := p.Desktop.SettleArea(ctx, p.rest.Rect, p.quiet)
	if err != nil {
		return reaction{}, err
	}
	windows, err := p.Desktop.Display.Windows()
	if err != nil {
		return reaction{}, err
	}
	for _, w := range windows {
		if _, old := p.windows.ByID(w.ID); !old {
			tooltip := w.Frame.Union(w.Client).Rect()
			draw.Draw(img, tooltip, p.rest, tooltip.Min, draw.Src)
		}
	}
	cursor, err := p.Desktop.Cursor()
	return reaction{lit: desktop.Difference(p.rest, img), cursor: cursor}, err
}

// glide moves the pointer to a point by way of the pixel beside it, since
// some toolkits ignore the move by which it enters a window.
func (s *Instance) glide(to geom.ScreenPoint) error {
	if err := s.Desktop.Display.Send(desktop.Move{Point: geom.ScreenPoint{X: max(to.X-1, 0), Y: to.Y}}); err != nil {
		return err
	}
	return s.Desktop.Display.Send(desktop.Move{Point: to})
}

// corners returns two points just inside opposite corners of a box.
func (p probe) corners(box geom.ScreenBox) []geom.ScreenPoint {
	x := min(box.W/4, 4*slack*p.scale())
	y := min(box.H/4, (slack+1)*p.scale())
	return []geom.ScreenPoint{{X: box.X + x, Y: box.Y + y}, {X: box.Max().X - x - 1, Y: box.Max().Y - y - 1}}
}

// aboveAndBelow returns two points just outside a box.
func (p probe) aboveAndBelow(box geom.ScreenBox) []geom.ScreenPoint {
	gap := (slack + 1) * p.scale()
	return []geom.ScreenPoint{{X: box.Centre().X, Y: box.Y - gap}, {X: box.Centre().X, Y: box.Max().Y + gap}}
}

// alike reports whether each edge of one box is within slack of the other's.
func (p probe) alike(a, b geom.ScreenBox) bool {
	return !a.Empty() && !b.Empty() && a.Pad(slack*p.scale()).Covers(b) && b.Pad(slack*p.scale()).Covers(a)
}

// sameSize reports whether two boxes would be alike if they had the same middle.
func (p probe) sameSize(a, b geom.ScreenBox) bool { return p.alike(offsetBetween(a, b).move(a), b) }

// outlined returns how the pointer shows that some widget fills box, or [Unconfirmed]. It does not show which.
func (p probe) outlined(ctx context.Context, box geom.ScreenBox, in desktop.Window) (Evidence, error) {
	if box.Intersect(in.Frame).Intersect(p.now.layout.screen()).Empty() {
		return Unconfirmed, nil
	}
	around, err := p.patchAround(ctx, box, in, 4*slack)
	if err != nil {
		return Unconfirmed, err
	}
	usual, err := p.Desktop.Cursor()
	if err != nil {
		return Unconfirmed, err
	}
	middle, err := around.hover(ctx, box.Centre())
	if err != nil || middle == (reaction{}) || middle == (reaction{cursor: usual}) {
		return Unconfirmed, err
	}
	if p.alike(middle.lit, box) {
		return Highlight, nil
	}
	// Only a part may light up, such as a check box's square, or only the cursor may change.
	for _, corner := range p.corners(box) {
		if got, err := around.hover(ctx, corner); got != middle || err != nil {
			return Unconfirmed, err
		}
	}
	evidence := Highlight
	if middle.lit.Empty() {
		evidence = Cursor
	} else if !box.Pad(slack * p.scale()).Covers(middle.lit) {
		return Unconfirmed, nil
	}
	for _, outside := range p.aboveAndBelow(box) {
		if got, err := around.hover(ctx, outside); got == middle || err != nil {
			return Unconfirmed, err
		}
	}
	return evidence, nil
}

// hoverAt returns how the pointer shows that w is offset from its box by exactly so much, or [Unconfirmed].
//
// What reacts there could be a twin of w, under another offset. Each twin is ruled out
// by a witness: a widget that reacts under this offset, where under the twin's there would be none.
func (p probe) hoverAt(ctx context.Context, w Widget, offset Offset) (Evidence, error) {
	const mostWitnesses = 6
	evidence, err := p.outlined(ctx, offset.move(w.Box), w.Window)
	if evidence == Unconfirmed || err != nil {
		return Unconfirmed, err
	}
	others := p.neighbours(w)
	var steps []Offset // from w to each twin
	for _, twin := range others {
		step := Offset{X: twin.whole.X - w.whole.X, Y: twin.whole.Y - w.whole.Y}
		near := max(math.Abs(step.X-offset.X), math.Abs(step.Y-offset.Y)) <= reach*p.scale()
		if near && p.passesFor(twin, w, step) && !p.passesFor(twin, w, Offset{}) {
			steps = append(steps, step)
		}
	}
	rulesOut := func(witness Widget, step Offset) bool {
		return !slices.ContainsFunc(others, func(o Widget) bool { return p.passesFor(o, witness, step) })
	}
	witnesses := p.witnesses(w, others)
	// A box is never moved on the word of one highlight.
	seconded := offset == Offset{}
	for tried := 0; len(steps) > 0 || !seconded; tried++ {
		i := mostTelling(witnesses, steps, rulesOut)
		if i < 0 || tried == mostWitnesses {
			return Unconfirmed, nil
		}
		witness := witnesses[i]
		witnesses = slices.Delete(witnesses, i, i+1)
		got, err := p.outlined(ctx, offset.move(witness.whole), w.Window)
		if err != nil {
			return Unconfirmed, err
		}
		if got != Unconfirmed {
			seconded = true
			steps = slices.DeleteFunc(steps, func(step Offset) bool { return rulesOut(witness, step) })
		}
	}
	return evidence, nil
}

// passesFor reports whether the pointer could take twin for w, moved by step.
// Check boxes in a column light up alike, however long their labels are.
func (p probe) passesFor(twin, w Widget, step Offset) bool {
	box := twin.whole
	if twin.Role == w.Role && step.X == 0 {
		box.W = min(box.W, w.whole.W)
	}
	return p.alike(box, step.move(w.whole))
}

// mostTelling returns the index of the first witness that rules out the most steps, or -1 if none is of use.
func mostTelling(witnesses []Widget, steps []Offset, rulesOut func(Widget, Offset) bool) int {
	if len(steps) == 0 {
		return min(len(witnesses), 1) - 1
	}
	best := -1
	most := 0
	for i, witness := range witnesses {
		n := 0
		for _, step := range steps {
			if rulesOut(witness, step) {
				n++
			}
		}
		if n > most {
			best = i
			most = n
		}
	}
	return best
}

// neighbours returns the widgets of w's window that could react to the pointer, w among them.
func (p probe) neighbours(w Widget) []Widget {
	return slices.DeleteFunc(slices.Clone(p.now.Widgets), func(o Widget) bool {
		return o.Window.ID != w.Window.ID || !o.State.Has(desktop.Enabled) || o.Filler() || o.whole.Empty()
	})
}

// witnesses returns those of others that must share any offset of w's: the whole
// ones of its kind in its parent or, failing that, in the nearest ancestor that has several.
func (p probe) witnesses(w Widget, others []Widget) []Widget {
	const enough = 2
	var found []Widget
	for _, ancestor := range slices.Backward(w.Ancestors) {
		found = slices.DeleteFunc(slices.Clone(others), func(o Widget) bool {
			sameKind := o.Role == w.Role || isButton(o) && isButton(w)
			return !sameKind || o.ID == w.ID || o.drawn != o.whole || !slices.Contains(o.Ancestors, ancestor)
		})
		if len(found) >= enough {
			break
		}
	}
	distance := func(o Widget) float64 { return math.Hypot(o.whole.X-w.whole.X, o.whole.Y-w.whole.Y) }
	slices.SortStableFunc(found, func(a, b Widget) int { return cmp.Compare(distance(a), distance(b)) })
	return found
}

func isButton(w Widget) bool { return w.Role == "push button" || w.Role == "toggle button" }

// hoverNear looks for w above and below its box, and returns the offset that the pointer proves, if any.
// stray is a highlight of w's size that lies across an edge of its box, if one was seen.
func (p probe) hoverNear(ctx context.Context, w Widget) (found Proof, stray geom.ScreenBox, err error) {
	around, err := p.patchAround(ctx, w.whole, w.Window, reach)
	if err != nil {
		return Proof{}, stray, err
	}
	var tried []Offset
	for _, heights := range []float64{0, 0.5, -0.5, 1, -1} {
		got, err := around.hover(ctx, Offset{Y: heights * w.whole.H}.move(w.whole).Centre())
		if err != nil {
			return Proof{}, stray, err
		}
		offset := p.offsetShown(w.whole, got.lit)
		if !p.sameSize(w.whole, got.lit) || offset == (Offset{}) || slices.Contains(tried, offset) {
			continue
		}
		tried = append(tried, offset)
		if !got.lit.Intersect(w.whole.Pad(-slack * p.scale())).Empty() {
			stray = got.lit
		}
		if evidence, err := p.hoverAt(ctx, w, offset); evidence != Unconfirmed || err != nil {
			return Proof{Evidence: evidence, Offset: offset}, stray, err
		}
	}
	return Proof{}, stray, nil
}

// offsetShown returns the offset from a box to its highlight. What is within slack counts as none.
func (p probe) offsetShown(box, lit geom.ScreenBox) Offset {
	offset := offsetBetween(box, lit)
	if math.Abs(offset.X) <= slack*p.scale() {
		offset.X = 0
	}
	if math.Abs(offset.Y) <= slack*p.scale() {
		offset.Y = 0
	}
	return offset
}
